/** GES as tokens and nested brackets. Half-written rules are the usual input, so nothing fails. */

const PATTERNS = {
  comment: /\/\/.*/,
  text: /'[^']*(?:''[^']*)*'?|"[^"]*(?:""[^"]*)*"?/,
  word: /[a-z]\w*|`\w+`/,
  message: /[A-Z]\w*/,
  number: /0x\w*|\d[\d_]*(?:\.\d[\d_]*)?(?:%|m?s\b|d\d+)?/,
  board: /:[a-z]\w*\.\w*/,
  selector: /:[a-z]\w*/,
  type: /:[A-Z]\w*/,
  tag: /#\w*/,
  constant: /\$\w*/,
  open: /[([{]/,
  close: /[)\]}]/,
  slip: /==|!=|&&|\|\||[‘’“”„]/,
  symbol: /<=|>=|<>|->|=>|[\ud800-\udbff].|\S/,
};

type Kind = keyof typeof PATTERNS;

const KINDS = Object.keys(PATTERNS) as Kind[];
const GROUPS = Object.values(PATTERNS).map(({ source }) => `(${source})`);
const TOKEN = new RegExp(GROUPS.join("|"), "g");
const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };
export const DECLARING = new Set(["function", "predicate", "constant", "record", "on"]);

export interface Lexeme {
  readonly kind: Kind;
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

/** A bracket and all that it holds count as one token among its neighbours. */
export interface Token extends Lexeme {
  readonly parent: Token | null;
  readonly previous: Token | null;
  next: Token | null;
  readonly children: Token[];
  readonly startsLine: boolean;
  /** Where the token ends; for a bracket, past its partner, or as far as it can reach without. */
  end: number;
  closed: boolean;
}

export interface Tree {
  readonly source: string;
  readonly top: readonly Token[];
  /** In reading order, without comments and closing brackets. */
  readonly tokens: readonly Token[];
  readonly comments: readonly Lexeme[];
}

/** The first lexeme at or after `start`. */
export function lexemeFrom(source: string, start: number): Lexeme | null {
  TOKEN.lastIndex = start;
  const found = TOKEN.exec(source);
  if (!found) return null;
  const kind = KINDS[found.indexOf(found[0], 1) - 1] ?? "symbol";
  return { kind, text: found[0], from: found.index, to: TOKEN.lastIndex };
}

/** Quotes inside a text are doubled, so a finished one has an even number. */
export function isUnfinished({ kind, text }: Lexeme): boolean {
  return kind === "text" && text.split(text.charAt(0)).length % 2 === 0;
}

export function isDeclaring(token: Token): boolean {
  return !token.parent && DECLARING.has(token.text);
}

export function parse(source: string): Tree {
  const [top, tokens, comments]: [Token[], Token[], Lexeme[]] = [[], [], []];
  const open: Token[] = [];
  const abandon = (depth: number, end: number) => {
    for (const bracket of open.splice(depth)) bracket.end = end;
  };
  let lineEnd = -1;
  for (let read = lexemeFrom(source, 0); read; read = lexemeFrom(source, read.to)) {
    const { kind, text, from, to } = read;
    const startsLine = from > lineEnd;
    if (to > lineEnd) lineEnd = endOfLine(source, to);
    if (kind === "comment") {
      comments.push(read);
    } else if (kind === "close") {
      const depth = open.findLastIndex((bracket) => bracket.text === OPENERS[text]);
      if (depth < 0) continue;
      abandon(depth + 1, from);
      Object.assign(open.pop() ?? {}, { end: to, closed: true });
    } else {
      // A bracket that was left open must not swallow the declarations below it.
      if (source[from - 1] === "\n" && DECLARING.has(text)) abandon(0, from - 1);
      const parent = open.at(-1) ?? null;
      const siblings = parent?.children ?? top;
      const previous = siblings.at(-1) ?? null;
      // biome-ignore format: one of these is made for every token, and a spread is slow.
      const token: Token = {
        kind, text, from, to, parent, previous, startsLine,
        next: null, children: [], end: to, closed: false,
      };
      if (previous) previous.next = token;
      siblings.push(token);
      tokens.push(token);
      if (kind === "open") open.push(token);
    }
  }
  abandon(0, source.length);
  return { source, top, tokens, comments };
}

export function endOfLine(source: string, position: number): number {
  const end = source.indexOf("\n", position);
  return end < 0 ? source.length : end;
}

export function startOfLine(source: string, position: number): number {
  return position === 0 ? 0 : source.lastIndexOf("\n", position - 1) + 1;
}

/** How many of these start before the position. */
export function countBefore(sorted: readonly { from: number }[], position: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.from ?? 0) < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function lastBefore<Item extends { from: number }>(sorted: readonly Item[], at: number) {
  return sorted[countBefore(sorted, at) - 1] ?? null;
}

/** The innermost bracket round a position, and the last token before it in that bracket. */
export interface Spot {
  readonly parent: Token | null;
  readonly previous: Token | null;
}

export function spotAt(tree: Tree, position: number): Spot {
  let previous: Token | null = null;
  let parent = lastBefore(tree.tokens, position);
  while (parent && !holds(parent, position)) [previous, parent] = [parent, parent.parent];
  return { parent, previous };
}

function holds(bracket: Token, position: number): boolean {
  const inside = bracket.closed ? bracket.end - 1 : bracket.end;
  return bracket.kind === "open" && bracket.to <= position && position <= inside;
}

export function isInText(tree: Tree, position: number): boolean {
  const token = lastBefore(tree.tokens, position);
  return token?.kind === "text" && (position < token.to || isUnfinished(token));
}

export function isInComment(tree: Tree, position: number): boolean {
  return position <= (lastBefore(tree.comments, position)?.to ?? -1);
}

export function isLabel(token: Token | null): boolean {
  return token?.kind === "word" && token.next?.text === ":";
}

/** What lies between the commas of a bracket. */
export function itemsOf(bracket: Token): Token[][] {
  const items: Token[][] = [[]];
  for (const child of bracket.children) {
    if (child.text === ",") items.push([]);
    else items.at(-1)?.push(child);
  }
  return items.filter((item) => item.length > 0);
}
