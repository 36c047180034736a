/** What a file declares, and which names can be seen where. */

import type { Text } from "@codemirror/state";
import {
  countBefore,
  endOfLine,
  isDeclaring,
  isLabel,
  itemsOf,
  lastBefore,
  parse,
  startOfLine,
  type Token,
  type Tree,
} from "./tokens.ts";

export interface Declaration {
  readonly keyword: string;
  readonly name: Token;
  /** The bracket after the name. */
  readonly parameters: Token | null;
  readonly from: number;
  readonly to: number;
}

export interface Outline extends Tree {
  readonly declarations: readonly Declaration[];
}

export function outline(source: string): Outline {
  const tree = parse(source);
  const heads = tree.top.filter(isDeclaring);
  const declarations = heads.flatMap(({ text: keyword, next: name, from }, at) => {
    if (!name || name.startsLine) return [];
    const last = heads[at + 1]?.previous ?? tree.top.at(-1) ?? name;
    return [{ keyword, name, parameters: argumentsOf(name), from, to: last.end }];
  });
  return { ...tree, declarations };
}

let latest: { readonly text: Text; readonly outline: Outline } | undefined;

/** Folding, indenting and help all ask about the same text, which is read once. */
export function outlineOf(text: Text): Outline {
  if (latest?.text !== text) latest = { text, outline: outline(text.toString()) };
  return latest.outline;
}

export function argumentsOf(name: Token): Token | null {
  return name.next?.text === "(" && !name.next.startsLine ? name.next : null;
}

/** The labels in a call or a declaration, with `_` for an argument that has none. */
export function labelsOf(name: Token): string[] {
  const bracket = argumentsOf(name);
  const declared = name.previous !== null && isDeclaring(name.previous);
  // `Play(action, card)` with no `emit` is a Handler, whose bare words are labels.
  const bare = declared || (name.kind === "message" && !isSent(name));
  return (bracket ? itemsOf(bracket) : []).map(([first = null]) =>
    first && (isLabel(first) || (bare && first.kind === "word")) ? first.text : "_",
  );
}

export function isSent({ previous }: Pick<Token, "previous">): boolean {
  return previous?.text === "emit" || previous?.text === "publish";
}

function parametersOf({ name, parameters }: Declaration): Token[] {
  if (!parameters) return name.next?.text === "as" && name.next.next ? [name.next.next] : [];
  return itemsOf(parameters).flatMap((item) => item.find(({ kind }) => kind === "word") ?? []);
}

/** A constant with its value, or the head of any other declaration, on one line. */
export function signatureOf({ source }: Outline, declared: Declaration): string {
  const { keyword, name, parameters, from, to } = declared;
  const end = keyword === "constant" ? to : (parameters ?? name).end;
  return source.slice(from, end).replace(/\s+/g, " ").slice(0, 240);
}

export function isHeading(comment: string): boolean {
  return /^\/\/\s*-{3,}.*\w/.test(comment);
}

/** The comment right above a declaration, or else the one that ends its first line. */
export function commentOn({ source, comments }: Outline, { from }: Declaration): string {
  const lines: string[] = [];
  let start = startOfLine(source, from);
  for (let at = countBefore(comments, from) - 1; ; at -= 1) {
    const comment = comments[at];
    if (!comment || comment.to !== start - 1 || isHeading(comment.text)) break;
    start = startOfLine(source, comment.from);
    if (source.slice(start, comment.from).trim()) break;
    lines.unshift(comment.text);
  }
  const beside = lastBefore(comments, endOfLine(source, from));
  if (lines.length === 0 && beside && beside.from > from) lines.push(beside.text);
  return lines.map((line) => line.slice(2).trim()).join(" ");
}

/** The tokens that declare the variables visible at a position, innermost first. */
export function variablesAt(file: Outline, position: number): Token[] {
  const declared = lastBefore(file.declarations, position);
  if (!declared) return [];
  const { tokens } = file;
  const earlier = tokens.slice(countBefore(tokens, declared.from), countBefore(tokens, position));
  const local = earlier.filter((token) => {
    const reach = token.kind === "word" && token.to < position ? reachOf(file, token) : null;
    return reach !== null && reach.from <= position && position <= reach.to;
  });
  return [...local.reverse(), ...parametersOf(declared)];
}

/** Where a variable can be used, if this word declares one. */
export function reachOf({ source }: Outline, word: Token): { from: number; to: number } | null {
  const { parent } = word;
  if (!parent) return null;
  let [first, last] = [word, word];
  while (first.previous?.text === "," && first.previous.previous?.kind === "word") {
    first = first.previous.previous;
  }
  while (last.next?.text === "," && last.next.next?.kind === "word") last = last.next.next;
  const [before, after] = [first.previous, last.next?.text ?? ""];
  if (before?.text === "let") {
    const to = leaderOf(before, "if") ? endOfBody(source, word) : parent.end - 1;
    return { from: word.to, to: parent.closed ? to : Math.max(to, parent.end) };
  }
  const looping = before?.text === "for" || (before?.text === "and" && leaderOf(word, "for"));
  if (looping && (after === "in" || after === "from")) {
    return { from: word.to, to: endOfBody(source, word) };
  }
  if (parent.text !== "[") return null;
  const introduced = before?.kind === "selector" || before?.kind === "number";
  const bound =
    (introduced && ["=>", "where", "be", "by", "from", "in"].includes(after)) ||
    (after === "=>" && (word.previous?.text === "," || before?.text === "by"));
  if (!bound || word.text === "by") return null;
  const chained = parent.children.find(({ kind, from }) => kind === "selector" && from > word.to);
  return { from: word.to, to: chained?.from ?? parent.end - Number(parent.closed) };
}

/** The keyword, if it stands earlier in the same statement's head. */
function leaderOf(token: Token, keyword: string): Token | null {
  for (let at: Token | null = token; at && at.text !== "{"; at = at.previous) {
    if (at.text === keyword) return at;
    if (at.startsLine) break;
  }
  return null;
}

/** The end of the block, or of the one statement, that follows a `for` or an `if let`. */
function endOfBody(source: string, word: Token): number {
  let at = word;
  while (at.text !== "{" && at.next && (!at.next.startsLine || continues(at, at.next.text))) {
    at = at.next;
  }
  return at.text === "{" ? at.end - Number(at.closed) : endOfLine(source, at.end);
}

const JOINING = new Set(
  "be and or xor when then otherwise default in of to as is not mod div rem where".split(" "),
);
const RESUMING = /^(?:else|otherwise|then|to|matching|without|clamped|computed)\b|^\{/;

/** Whether a line that begins with this text carries on the statement that `previous` is in. */
export function continues(previous: Token | null, text: string): boolean {
  if (!previous) return false;
  const operator = previous.kind === "symbol" && !";²³∞πτ".includes(previous.text);
  const joining = JOINING.has(previous.text) && previous.previous?.text !== ".";
  return operator || joining || RESUMING.test(text);
}
