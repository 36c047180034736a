/** What folds, and how far a line is indented. */

import { continues, isHeading, type Outline } from "./outline.ts";
import { countBefore, isInText, lastBefore, spotAt, startOfLine, type Token } from "./tokens.ts";

export const INDENT = 4;

interface Range {
  readonly from: number;
  readonly to: number;
}

/** What is hidden by folding this line: a section, a function's body or a bracket's contents. */
export function foldAt(file: Outline, line: Range): Range | null {
  const fold = sectionAt(file, line) ?? declarationAt(file, line) ?? bracketAt(file, line);
  return fold && fold.to > line.to ? fold : null;
}

function sectionAt({ source, comments }: Outline, line: Range): Range | null {
  const at = countBefore(comments, line.from);
  const heading = comments[at];
  if (heading?.from !== line.from || !isHeading(heading.text)) return null;
  const next = comments
    .slice(at + 1)
    .find(({ text, from }) => isHeading(text) && source[from - 1] === "\n");
  return { from: line.to, to: source.slice(0, next?.from).trimEnd().length };
}

function declarationAt(file: Outline, line: Range): Range | null {
  const declared = lastBefore(file.declarations, line.to);
  if (!declared || declared.from < line.from) return null;
  const bracket = bracketAt(file, line);
  const whole = bracket && /^[)\]}]+$/.test(file.source.slice(bracket.to, declared.to));
  return whole ? bracket : { from: line.to, to: declared.to };
}

function bracketAt({ tokens }: Outline, line: Range): Range | null {
  const opened = tokens
    .slice(countBefore(tokens, line.from), countBefore(tokens, line.to))
    .filter(({ closed, end }) => closed && end > line.to);
  // Brackets that open on one line and close together, as in `f([`, all stay in sight.
  const inner = opened.findLast(({ end }, depth) => end + depth === opened[0]?.end);
  return inner ? { from: line.to, to: inner.end - 1 } : null;
}

/** The columns before a line that starts at this position with this text. */
export function indentAt(file: Outline, position: number, text: string): number | null {
  if (isInText(file, position)) return null;
  const { parent, previous } = spotAt(file, position);
  const opening = text.trimStart();
  const outer = parent && indentOf(file, parent.text === "{" ? headOf(parent) : parent);
  if (/^[)\]}]/.test(opening)) return outer ?? 0;
  const inner = outer === null ? 0 : outer + INDENT;
  // A comma parts the items of a list or a record, but joins the cases of a `when`.
  const listed = parent && (parent.text !== "{" || parent.previous?.text === "as");
  if ((listed && previous?.text === ",") || /^(?:else\b|\{)/.test(opening)) return inner;
  if (!previous || !continues(previous, opening)) return inner;
  // A case of a `when` starts one level inside its statement, and runs over one level further.
  const newCase = previous.text === "," || opening.startsWith("otherwise");
  if (newCase && !listed) return inner + INDENT;
  return indentOf(file, caseOf(previous, !listed)) + INDENT;
}

/** The first token of the item, the case of a `when` or the statement that this one is in. */
function caseOf(token: Token, inStatement: boolean): Token {
  const head = inStatement ? headOf(token) : null;
  let first = token;
  while (first !== head && first.previous && first.previous.text !== ",") first = first.previous;
  return first;
}

/** The first token of the statement that this one is in. */
function headOf(token: Token): Token {
  let head = token;
  while (head.previous && (!head.startsLine || continues(head.previous, head.text))) {
    head = head.previous;
  }
  return head;
}

function indentOf({ source }: Outline, token: Token): number {
  const line = source.slice(startOfLine(source, token.from), token.from);
  return (/^[ \t]*/.exec(line)?.[0] ?? "").replaceAll("\t", " ".repeat(INDENT)).length;
}
