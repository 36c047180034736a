/** Rules files and match records, as people have saved them. Errors are meant for a person. */

import { recordText } from "../transport/files.ts";
import { type Attempt, MAX_RULES_BYTES } from "../transport/lab.ts";
import { MAX_RECORD_BYTES } from "../transport/rooms.ts";
import { unzip } from "./archive.ts";
import { baseOf, extensionOf, isPicture, isSheet } from "./cards/folder.ts";
import { takeIn, vetted } from "./cards/intake.ts";
import { cleaned } from "./editor/marks.ts";
import { bytesOf, decodeRules, tooLarge } from "./files.ts";
import { isFiles } from "./source.ts";

const RECORD_FORMAT = 1;
/** Far more than a game may have, since photographs are made smaller. */
const MAX_ZIP_BYTES = 64 * 2 ** 20;
const MOST_NAMED = 5;

const isRules = ({ name }: { name: string }) => extensionOf(name) === ".ges";

export interface Imported {
  readonly name: string;
  readonly trial: Attempt;
  /** Why some of the files that came with it were left out. */
  readonly refusals?: readonly string[];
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
  const { format, engine, name, rules, files, players, options, deal, commands } = parsed(text);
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
  if (files !== undefined && !isFiles(files)) {
    throw new Error("This is not a match record: its files are not texts by name.");
  }
  const bytes = new Blob([rules]).size;
  if (bytes > MAX_RULES_BYTES) throw tooLarge("The record's text of rules", bytes, MAX_RULES_BYTES);
  // A seed has 64 bits, of which a JavaScript number would keep 53.
  const { seed } = parsed(text.replace(/("seed"\s*:\s*)(-?\d+)(?=\s*[,}])/g, '$1"$2"'));
  const trial = { rules: cleaned(rules), files, players, seed, options, deal, commands };
  return { name: typeof name === "string" ? name : "Record", trial };
}

async function readFile(file: File): Promise<Imported> {
  const isRecord = extensionOf(file.name) === ".json";
  const bytes = await bytesOf(file, isRecord ? MAX_RECORD_BYTES : MAX_RULES_BYTES);
  if (isRecord) {
    const { name, trial } = readRecord(recordText(bytes));
    return { name, trial: { ...trial, files: trial.files && (await vetted(trial.files)) } };
  }
  return {
    name: baseOf(file.name).replace(/\.ges$/i, ""),
    trial: { rules: decodeRules(file.name, bytes, ".ges") },
  };
}

/** A workbook counts too, so that its author is told how to save it as a sheet. */
export function isForCards({ name }: { name: string }): boolean {
  return isSheet(name) || isPicture(name) || /\.(xls[xm]?|ods|numbers)$/i.test(name);
}

async function unpacked(file: File): Promise<File[]> {
  if (extensionOf(file.name) !== ".zip") return [file];
  // A Mac adds hidden files to each folder that it compresses.
  const wanted = (name: string) =>
    !/(^|\/)(\.|__MACOSX)/.test(name) && (isSheet(name) || isPicture(name) || isRules({ name }));
  const bytes = await bytesOf(file, MAX_ZIP_BYTES);
  const members = await unzip(file.name, bytes, wanted, MAX_ZIP_BYTES);
  if (!members.some(isRules)) throw new Error(`${file.name} holds no rules: no .ges file.`);
  return members.map((member) => new File([member.bytes], member.name));
}

/** One game: its rules or record, and whatever sheets and pictures lie in the rules' folder. */
export async function readFiles(chosen: readonly File[]): Promise<Imported> {
  const all = (await Promise.all(chosen.map(unpacked))).flat();
  const games = all.filter(isRules);
  if (games.length > 1) {
    const first = games.slice(0, MOST_NAMED).map(({ name }) => name);
    const names = first.join(", ") + (games.length > MOST_NAMED ? " and more" : "");
    throw new Error(`The lab opens one game at a time, and these are several: ${names}.`);
  }
  const main = games[0] ?? all.find((file) => !isForCards(file));
  if (!main) throw new Error("Open a game first, and then add its sheets and pictures.");
  const imported = await readFile(main);
  const folder = main.name.slice(0, -baseOf(main.name).length);
  const beside = all
    .filter((file) => isForCards(file) && file.name.startsWith(folder))
    .map((content) => ({ name: content.name.slice(folder.length), content }));
  if (beside.length === 0 || imported.trial.commands) return imported;
  const { taken, refusals } = await takeIn(beside, {}, { whole: true });
  return { ...imported, trial: { ...imported.trial, files: taken }, refusals };
}
