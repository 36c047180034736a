/** Enough of JavaScript's words to colour a script that is only being read. */

export interface Piece {
  readonly text: string;
  readonly kind: "plain" | "comment" | "text" | "number" | "keyword" | "unseen";
}

const KEYWORDS =
  "break case catch class const continue default delete do else false finally for function if in " +
  "instanceof let new null of return switch this throw true try typeof undefined var while";

const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/,
    /(?<text>"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?|`(?:\\[\s\S]|[^`\\])*`?)/,
    /(?<number>\d[\w.]*)/,
    new RegExp(`(?<keyword>(?<!\\.)(?:${KEYWORDS.replaceAll(" ", "|")})(?![\\w$]))`),
    /(?<plain>[\w$]+|[\s\S])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** These can end a comment or reorder a line unseen, so that code reads as other than it runs. */
const UNSEEN = /([\u200b\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]|[^\P{Cc}\t\n])/u;

function spelt(character: string): string {
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** The script's lines, each in pieces. */
export function coloured(script: string): Piece[][] {
  const lines: Piece[][] = [[]];
  const add = (text: string, kind: Piece["kind"]) => {
    const line = lines.at(-1) ?? [];
    const joined = kind === "plain" && line.at(-1)?.kind === kind ? line.pop()?.text : "";
    if (joined || text) line.push({ text: joined + text, kind });
  };
  for (const { 0: token, groups = {} } of script.replace(/\n$/, "").matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name]) as Piece["kind"];
    for (const [row, part] of token.split("\n").entries()) {
      if (row > 0) lines.push([]);
      for (const [place, text] of part.split(UNSEEN).entries()) {
        if (place % 2) add(spelt(text), "unseen");
        else add(text, kind);
      }
    }
  }
  return lines;
}
