/** What could be written at a place in a script, and what the name there means. */

import type { Help, Meaning, Suggestion } from "../../../lab/editor/help.tsx";
import type { Term } from "../../../transport/messages.ts";
import { type Definition, isCalled, type Node, type Script } from "./reading.ts";

const KEYWORDS =
  "break const continue else false for function if let new null of return true typeof var while";
const UNHELPED =
  /^(String|LineComment|BlockComment|RegExp|TemplateString|Number|PropertyDefinition|VariableDefinition)$/;
/** What comes out of `memory` could be any of these. */
const REMEMBERED = ["CKarte", "Set"];

export interface Offer {
  /** Where the name that is being typed begins. */
  readonly from: number;
  readonly afterDot: boolean;
  readonly suggestions: readonly Suggestion<Term>[];
}

function helpOnTerm(term: Term): Help<Term> {
  return { signature: term.signature, summary: term.summary, entry: term };
}

function helpOnDefinition({ text }: Script, { node: { from } }: Definition): Help<Term> {
  const above = text.slice(0, from).split("\n");
  const line = `${above.pop()}${text.slice(from).split("\n", 1)[0]}`;
  const comment = above.slice(above.findLastIndex((each) => !/^\s*\/\/(?!\s*#)/.test(each)) + 1);
  const summary = comment.map((each) => each.replace(/^\s*\/+/, "").trim()).join(" ");
  return { signature: line.replace(/\{\s*$/, "").trim(), summary, definition: from };
}

/** A term's snippet, with whatever of `memory.` or `new ` is not yet `before` the cursor. */
export function insertion({ name, signature, snippet }: Term, before: string): string {
  const lead = signature.slice(0, signature.indexOf(name));
  const led = lead.endsWith(".") ? /\.\s*$/.test(before) : /\bnew\s+$/.test(before);
  const gap = /\w$/.test(before) && lead !== "." ? " " : "";
  return led ? snippet : gap + lead + snippet;
}

function ofTerm(term: Term, before: string): Suggestion<Term> {
  return {
    name: term.name,
    kind: isCalled(term) ? "function" : term.kind === "variable" ? "field" : term.kind,
    detail: /\(.*\)/.exec(term.signature)?.[0],
    snippet: isCalled(term) ? insertion(term, before) : undefined,
    help: helpOnTerm(term),
    rank: 1,
  };
}

function ofJavaScript(holder: object): Suggestion<Term>[] {
  const names = Object.getOwnPropertyNames(holder).filter((name) => !(name in Object.prototype));
  return names.sort().map((name) => ({ name, kind: "variable" }));
}

function members(script: Script, owner: Node | null, before: string): Suggestion<Term>[] {
  const type = script.typeOf(owner);
  if (type?.endsWith("[]")) return ofJavaScript(Array.prototype);
  if (type === "String") return ofJavaScript(String.prototype);
  const name = owner ? script.spelling(owner) : "";
  if (name === "Math" || name === "JSON") return ofJavaScript(globalThis[name]);
  if (script.api.built_ins.includes(name)) return [];
  const terms = (type ? [type] : REMEMBERED).flatMap((each) => script.members(each));
  const distinct = terms.filter((term) => term === terms.find(({ name }) => name === term.name));
  return distinct.map((term) => ofTerm(term, before));
}

function globals(script: Script, position: number, before: string): Suggestion<Term>[] {
  const plain = (kind: string, rank: number) => (name: string) => ({ name, kind, rank });
  const all = [
    ...script.visibleAt(position).map((definition) => ({
      ...plain("variable", 1)(definition.name),
      help: helpOnDefinition(script, definition),
    })),
    ...script.members(null).flatMap((term) => (script.has(term) ? ofTerm(term, before) : [])),
    ...script.members("Constants").map((term) => ({
      ...ofTerm(term, before),
      snippet: insertion(term, ""),
      rank: 0,
    })),
    ...KEYWORDS.split(" ").map(plain("keyword", 0)),
    ...script.api.built_ins.map(plain("variable", -1)),
  ];
  return all.filter((each) => each === all.find(({ name }) => name === each.name));
}

/** Null in a comment or a text, or where a new name is being made up. */
export function offerAt(script: Script, position: number): Offer | null {
  const { text, tree } = script;
  if (UNHELPED.test(tree.resolveInner(position, -1).name)) return null;
  const line = text.slice(text.lastIndexOf("\n", position - 1) + 1, position);
  const before = line.replace(/[\w$]+$/, "");
  const from = position - (line.length - before.length);
  const dot = tree.resolveInner(from, -1);
  const afterDot = dot.name === "." || dot.name === "?.";
  const suggestions = afterDot
    ? members(script, dot.prevSibling, before)
    : globals(script, position, before);
  return { from, afterDot, suggestions };
}

export function meaningAt(script: Script, position: number): Meaning<Term> | null {
  const sides = ([1, -1] as const).map((side) => script.tree.resolveInner(position, side));
  const node = sides.find(({ name }) => name === "VariableName" || name === "PropertyName");
  if (!node) return null;
  const term = script.termOf(node);
  const own = node.name === "VariableName" ? script.definitionOf(node) : undefined;
  const help = term ? helpOnTerm(term) : own && helpOnDefinition(script, own);
  return help ? { from: node.from, to: node.to, helps: [help] } : null;
}
