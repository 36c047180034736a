/** Searching: words and "phrases", each of which may be tied to a field, as in `t:land`. */

import type { CardInfo } from "../card.ts";

const FIELDS = new Map([
  ["n", 0],
  ["name", 0],
  ["t", 1],
  ["type", 1],
  ["o", 2],
  ["text", 2],
  ["c", 3],
  ["color", 3],
  ["colour", 3],
  ["is", 4],
]);
const COLOURS = 3;
const COLOUR_LETTERS = new Map(
  Object.entries({ white: "w", blue: "u", black: "b", red: "r", green: "g" }),
);
const MAX_QUERY = 200;
const APART = "\0";

interface Term {
  /** Undefined for the name, the type or the text. */
  readonly field: number | undefined;
  readonly text: string;
}

function folded(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^\n -~]/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("’", "'")
    .replaceAll("æ", "ae");
}

export function searchLine({ name, text, properties, token }: CardInfo): string {
  const type = properties.type ?? properties.maintype ?? "";
  return folded([name, type, text, properties.colors || "c", token ? "token" : "card"].join(APART));
}

export class Query {
  private readonly terms: Term[];
  private readonly words: string[];
  private readonly phrase: string;

  constructor(text: string) {
    const written = folded(text.slice(0, MAX_QUERY)).matchAll(/(?:(\w+):)?(?:"([^"]*)"?|(\S+))/g);
    this.terms = [...written].flatMap(([whole, prefix = "", quoted, word]): Term[] => {
      const field = FIELDS.get(prefix);
      const value = prefix && field === undefined ? whole : (quoted ?? word ?? "");
      if (field !== COLOURS) return [{ field, text: value }];
      return [...(COLOUR_LETTERS.get(value) ?? value)].map((letter) => ({ field, text: letter }));
    });
    this.words = this.terms.filter((term) => !term.field).map((term) => term.text);
    this.phrase = this.words.join(" ");
  }

  /** From 0, for the very name, to 3, for a match in the type or text. Null for no match. */
  rank(line: string): number | null {
    if (!this.terms.every((term) => line.includes(term.text))) return null;
    const fields = line.split(APART);
    const found = ({ field, text }: Term) =>
      field === undefined
        ? fields.some((each, at) => at < COLOURS && each.includes(text))
        : fields[field]?.includes(text);
    if (!this.terms.every(found)) return null;
    const name = fields[0] ?? "";
    if (name.startsWith(this.phrase)) return name === this.phrase ? 0 : 1;
    return this.words.every((word) => name.includes(word)) ? 2 : 3;
  }
}
