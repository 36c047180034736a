/** Rules files and match records, as people have saved them. Errors are meant for a person. */

import { recordText } from "../transport/files.ts";
import { type Attempt, MAX_RULES_BYTES } from "../transport/lab.ts";
import { MAX_RECORD_BYTES } from "../transport/rooms.ts";
import { cleaned } from "./editor/marks.ts";
import { bytesOf, decodeRules, tooLarge } from "./files.ts";

const RECORD_FORMAT = 1;

export interface Imported {
  readonly name: string;
  readonly trial: Attempt;
}

function parsed(text: string) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw new Error("This is not a match record: it is not valid JSON.");
  }
}

/** The server judges the rest of the record, as it does any trial. */
export function readRecord(text: string): Imported {
  const { format, engine, name, rules, players, options, deal, commands } = parsed(text);
  if (engine === "mau" || engine === "tabletop") {
    const game = engine === "mau" ? "Mau" : "the free tabletop";
    throw new Error(
      `This is a record of ${game}, which is not written in GES, so the lab cannot open it. ` +
        "To watch it, use “Watch a saved game” at the foot of the gallery.",
    );
  }
  if (Number.isInteger(format) && format > RECORD_FORMAT) {
    throw new Error(`The record has format ${format}; a newer Cardwright may open it.`);
  }
  if (format !== RECORD_FORMAT || typeof rules !== "string" || !Array.isArray(commands)) {
    throw new Error("This is not a match record: it lacks a format, rules or commands.");
  }
  const bytes = new Blob([rules]).size;
  if (bytes > MAX_RULES_BYTES) throw tooLarge("The record's text of rules", bytes, MAX_RULES_BYTES);
  // A seed has 64 bits, of which a JavaScript number would keep 53.
  const { seed } = parsed(text.replace(/("seed"\s*:\s*)(-?\d+)(?=\s*[,}])/g, '$1"$2"'));
  const trial = { rules: cleaned(rules), players, seed, options, deal, commands };
  return { name: typeof name === "string" ? name : "Record", trial };
}

export async function readFile(file: File): Promise<Imported> {
  const isRecord = /\.json$/i.test(file.name);
  const bytes = await bytesOf(file, isRecord ? MAX_RECORD_BYTES : MAX_RULES_BYTES);
  if (isRecord) return readRecord(recordText(bytes));
  return {
    name: file.name.replace(/\.ges$/i, ""),
    trial: { rules: decodeRules(file.name, bytes, ".ges") },
  };
}
