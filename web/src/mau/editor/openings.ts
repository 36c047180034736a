/** The ways in which a rule comes to be open: a blank one, a copy of the server's, or a file. */

import { freshWork, type Work } from "../../lab/desk.ts";
import { cleaned } from "../../lab/editor/marks.ts";
import { bytesOf, decodeRules } from "../../lab/files.ts";
import { readRule } from "../library/rules.ts";
import { START_MARK } from "./script/reading.ts";

const MAX_RULE_BYTES = 12 * 1024;

export const BLANK_RULE = `// In your turn, you can always play a five.

// The first comment describes the rule.
// The code runs as each turn begins (currturn is 0),
// and again after each card that is played or taken.
if (currturn === 0) {
  possible.add(new CKarte(Constants.ALL, 5, 0, currplayerid));
  println("Fives go on anything.");
}
`;

export const BLANK_START_RULE = `//#Start
// Whoever begins is dealt one more card.

// The first line makes it run before each deal.
startcount[currplayerid] += 1;
`;

export function ofBlank(text: string): { work: Work } {
  return { work: freshWork("My rule", text) };
}

export async function ofReference(reference: string): Promise<{ work: Work }> {
  const { name, text, problem, standing } = await readRule(reference);
  if (!text && standing && standing !== "published") {
    throw new Error(`“${name}” has been ${standing}.`);
  }
  if (!text && problem) throw new Error(`“${name}” cannot be read: ${problem.message}`);
  return { work: { ...freshWork(name, cleaned(text)), game: reference } };
}

export async function ofFile(file: File): Promise<{ work: Work }> {
  // The limit is on the text, which is shorter than a file with CRLF. The check holds it exactly.
  const bytes = await bytesOf(file, file.size > 2 * MAX_RULE_BYTES ? MAX_RULE_BYTES : Infinity);
  return { work: freshWork(file.name.replace(/\.js$/i, ""), decodeRules(file.name, bytes, ".js")) };
}

/** As the engine reads it: the comment that the rule opens with. */
export function descriptionOf(text: string): string {
  const first = text.split("\n").find((line) => line.trim() && !START_MARK.test(line));
  const [, comment = ""] = /^\s*\/\/+(.*)/.exec(first ?? "") ?? [];
  return comment.replace(/\s+/g, " ").trim();
}
