/** What kind of thing is being written at the cursor. */

import { isSent, type Outline } from "./outline.ts";
import {
  isDeclaring,
  isInComment,
  isInText,
  lastBefore,
  type Spot,
  spotAt,
  startOfLine,
  type Token,
} from "./tokens.ts";

export type Wanted =
  | "declaration"
  | "hook"
  | "handler"
  | "message"
  | "statement"
  | "expression"
  | "operator"
  | "predicate"
  | "member"
  | "colon"
  | "selector"
  | "type"
  | "tag"
  | "constant";

export interface Situation extends Spot {
  readonly wanted: Wanted;
  /** Where the name begins, of which `typed` is before the cursor. */
  readonly from: number;
  readonly typed: string;
}

const TYPED = /(?:[#$]|(?<!\w):(?:[a-z]\w*\.)?)?\w*$/;
const NAMING = new Set(["let", "for", "constant", "record", "module", "has", "_"]);

/** Null where no suggestion could be right: in a comment, a text, a number or a new name. */
export function situationAt(
  file: Outline,
  position: number,
  reserved: readonly string[],
): Situation | null {
  if (isInComment(file, position) || isInText(file, position)) return null;
  const before = file.source.slice(startOfLine(file.source, position), position);
  const typed = TYPED.exec(before.slice(-80))?.[0] ?? "";
  const from = position - typed.length;
  const spot = spotAt(file, from);
  const fresh = before.slice(0, before.length - typed.length).trim() === "";
  if (/^\d/.test(typed) || isNaming(spot, fresh)) return null;
  const wanted =
    wantedAfter(spot, fresh) ??
    wantedBySign(typed, spot, reserved) ??
    wantedBare(spot, fresh, reserved);
  const ahead = lastBefore(file.tokens, position + 1);
  const unindented = before === typed && !spot.parent && ahead?.text !== "otherwise";
  return {
    ...spot,
    from,
    typed,
    wanted: unindented && /^\w*$/.test(typed) ? "declaration" : wanted,
  };
}

function isNaming({ parent, previous }: Spot, fresh: boolean): boolean {
  if (previous?.text === "as") return previous.previous?.previous?.text === "on";
  const head = parent?.text === "(" ? parent.previous?.previous : null;
  if (head && isDeclaring(head)) return true;
  if (previous?.kind === "selector")
    return !fresh && /^:(?!\w+\.)/.test(previous.text) && !isJoin(previous);
  return !fresh && NAMING.has(previous?.text ?? "");
}

/** A selector with no collection before its bracket is followed by collections, not by a name. */
function isJoin({ parent, previous }: Token): boolean {
  return !previous && parent?.previous?.end !== parent?.from;
}

function wantedAfter({ parent, previous }: Spot, fresh: boolean): Wanted | null {
  if (!previous || fresh) return null;
  if (!parent && previous.text === "on") return "handler";
  if (!parent && (previous.text === "function" || previous.text === "predicate")) return "hook";
  if (previous.text === "as") return "type";
  if (previous.text === ".") return "member";
  return isSent({ previous }) ? "message" : null;
}

function wantedBySign(typed: string, spot: Spot, reserved: readonly string[]): Wanted | null {
  if (typed.startsWith("#")) return "tag";
  if (typed.startsWith("$")) return "constant";
  if (!typed.startsWith(":")) return null;
  const { parent, previous } = spot;
  if (parent?.text !== "[" || typed.includes(".")) return "colon";
  // In `[:` after a space a list may begin too, and there `:board.` is as likely.
  const attached = parent.previous?.end === parent.from && endsOperand(parent.previous, reserved);
  return (previous ? endsOperand(previous, reserved) : attached) ? "selector" : "colon";
}

function wantedBare(
  { parent, previous }: Spot,
  fresh: boolean,
  reserved: readonly string[],
): Wanted {
  const asked = previous?.text === "not" ? previous.previous : previous;
  if (asked?.text === "is") return "predicate";
  const ended = !previous || previous.text === ";" || (fresh && endsOperand(previous, reserved));
  if (ended && parent?.text === "{") return "statement";
  return previous && endsOperand(previous, reserved) ? "operator" : "expression";
}

const CONSTANT_WORDS = new Set(["true", "false", "nothing", "empty"]);
const LINKING_WORDS = new Set(["where", "from", "then", "by", "step", "than", "between"]);

function endsOperand({ kind, text, previous }: Token, reserved: readonly string[]): boolean {
  if (kind !== "word") return kind !== "symbol" && kind !== "slip";
  if (previous?.text === "." || CONSTANT_WORDS.has(text)) return true;
  return !reserved.includes(text) && !LINKING_WORDS.has(text);
}
