/** Teaches CodeMirror to colour, indent and fold GES. */

import {
  foldService,
  HighlightStyle,
  indentService,
  indentUnit,
  StreamLanguage,
  type StreamParser,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { Tag } from "@lezer/highlight";
import type { Reference } from "../../transport/messages.ts";
import { isHeading, outlineOf } from "./outline.ts";
import { foldAt, INDENT, indentAt } from "./shape.ts";
import { isInText, isUnfinished, type Lexeme, lexemeFrom } from "./tokens.ts";

const STYLES =
  "comment heading text number message board selector type tag constant slip keyword call label";
const TAGS = Object.fromEntries(STYLES.split(" ").map((style) => [`ges-${style}`, Tag.define()]));

interface Reading {
  /** The quote of a text that an earlier line left open. */
  quote: string;
  previous: string;
  afterOperand: boolean;
}

export function colourer(reference: Reference | null): StreamParser<Reading> {
  const reserved = new Set(reference?.reserved);
  const linking = linkingWords(reference);
  const styleOfWord = (word: string, rest: string, { previous, afterOperand }: Reading) => {
    if (previous === ".") return null;
    if (/^:(?![a-zA-Z])/.test(rest)) return "label";
    if (reserved.has(word)) return "keyword";
    if (rest.startsWith("(")) return "call";
    // These are keywords only where a variable could not stand, as in `c where` or `from 1`.
    const variable = /^\s*(?:=>|where\b|in\b|be\b|from\b)/.test(rest);
    const placed = afterOperand || previous === "has" || /^ +[\d$]/.test(rest);
    return linking.has(word) && !variable && placed ? "keyword" : null;
  };
  const styleOf = ({ kind, text }: Lexeme, rest: string, reading: Reading) => {
    if (kind === "word") return styleOfWord(text, rest, reading);
    return kind === "comment" && isHeading(text) ? "heading" : kind;
  };
  return {
    name: "ges",
    startState: () => ({ quote: "", previous: "", afterOperand: false }),
    token(stream, reading) {
      if (stream.sol()) reading.afterOperand = false;
      const read = nextLexeme(stream, reading.quote);
      if (!read) return null;
      const style = styleOf(read, stream.string.slice(stream.pos), reading);
      reading.quote = isUnfinished(read) ? read.text.charAt(0) : "";
      reading.previous = read.text;
      reading.afterOperand = style !== "keyword" && read.kind !== "symbol" && read.kind !== "open";
      return `ges-${style}` in TAGS ? `ges-${style}` : null;
    },
    tokenTable: TAGS,
    languageData: {
      commentTokens: { line: "//" },
      closeBrackets: { brackets: ["(", "[", "{", "'", '"'], before: ")]},;" },
      indentOnInput: /^\s*(?:[)\]}]|otherwise )$/,
    },
  };
}

function nextLexeme(stream: StringStream, quote: string): Lexeme | null {
  if (!quote && stream.eatSpace()) return null;
  const read = quote ? lexemeFrom(quote + stream.string, 0) : lexemeFrom(stream.string, stream.pos);
  stream.pos = read ? read.to - quote.length : stream.string.length;
  return read;
}

/** The words that the reference's forms are spelt with, apart from the places to fill. */
function linkingWords(reference: Reference | null): Set<string> {
  const forms = reference?.entries.filter(({ kind }) => kind === "keyword" || kind === "selector");
  const spelt = forms?.map(({ snippet }) => snippet.replaceAll(/\$\{[^}]*\}|:\w+/g, " "));
  return new Set(spelt?.join(" ").match(/[a-z]+/g));
}

const QUOTES_ONLY = [{ closeBrackets: { brackets: ["'", '"'] } }];

const FIXED: Extension = [
  Prec.high(
    EditorState.languageData.of((state, position) =>
      isInText(outlineOf(state.doc), position) ? QUOTES_ONLY : [],
    ),
  ),
  syntaxHighlighting(
    HighlightStyle.define(Object.entries(TAGS).map(([name, tag]) => ({ tag, class: name }))),
  ),
  indentUnit.of(" ".repeat(INDENT)),
  indentService.of((context, position) =>
    indentAt(outlineOf(context.state.doc), position, context.textAfterPos(position)),
  ),
  foldService.of((state, from, to) => foldAt(outlineOf(state.doc), { from, to })),
];

export function ges(reference: Reference | null): Extension {
  return [StreamLanguage.define(colourer(reference)), FIXED];
}
