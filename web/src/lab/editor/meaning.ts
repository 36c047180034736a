/** What the name at a position means: the help for it, and where the file defines it. */

import type { Entry } from "../../transport/messages.ts";
import { fieldsOf, labelAt } from "./fields.ts";
import type { Help as HelpOn, Meaning } from "./help.tsx";
import {
  argumentsOf,
  commentOn,
  type Declaration,
  labelsOf,
  type Outline,
  reachOf,
  signatureOf,
  variablesAt,
} from "./outline.ts";
import { endOfLine, isLabel, lastBefore, startOfLine, type Token } from "./tokens.ts";

type Help = HelpOn<Entry>;

export function helpOnEntry(entry: Entry): Help {
  return { signature: entry.signature, summary: entry.summary, entry };
}

export function helpOnDeclaration(file: Outline, declared: Declaration): Help {
  const [signature, summary] = [signatureOf(file, declared), commentOn(file, declared)];
  return { signature, summary, definition: declared.name.from };
}

export function helpOnVariable({ source }: Outline, { from }: Token): Help {
  const line = source.slice(startOfLine(source, from), endOfLine(source, from));
  return { signature: line.replace(/\{\s*$/, "").trim(), summary: "", definition: from };
}

export function meaningAt(
  file: Outline,
  at: number,
  entries: readonly Entry[],
): Meaning<Entry> | null {
  const near = [lastBefore(file.tokens, at + 1), lastBefore(file.tokens, at)].filter(
    (each) => each && at <= each.to,
  );
  // A cursor just past a name, as before its bracket, still means that name.
  const token = near.find((each) => each && /\w/.test(each.text)) ?? near[0];
  const helps = token ? helpsOn(file, token, entries) : [];
  return token && helps.length > 0 ? { from: token.from, to: token.to, helps } : null;
}

function helpsOn(file: Outline, token: Token, entries: readonly Entry[]): Help[] {
  const { kind, text, parent, previous } = token;
  const listed = (among: readonly Entry[]) => among.filter(({ name }) => name === text);
  if (kind === "tag") {
    const label = labelAt(token)?.text;
    const fields = fieldsOf(file, parent, entries);
    return fields.filter((it) => it.name === label && it.values.includes(text)).map(helpOnEntry);
  }
  if (kind === "word" && previous?.text === ".") {
    return listed(entries.filter(({ within }) => within === "result")).map(helpOnEntry);
  }
  if (isLabel(token)) return listed(fieldsOf(file, parent, entries)).map(helpOnEntry);
  const own = file.declarations.filter(({ name }) => name.text === text);
  if (kind === "word" && (own.length === 0 || !(argumentsOf(token) || isAsked(token)))) {
    const visible = variablesAt(file, token.from).find((name) => name.text === text);
    const variable = visible ?? (reachOf(file, token) && token);
    if (variable) return variable === token ? [] : [helpOnVariable(file, variable)];
  }
  const known = listed(entries.filter((entry) => entry.kind !== "field" && suits(entry, token)));
  const overloads = [
    ...known.map((entry) => ({ labels: labelsIn(entry), help: helpOnEntry(entry) })),
    ...own.map((it) => ({ labels: labelsOf(it.name), help: helpOnDeclaration(file, it) })),
  ];
  const written = labelsOf(token).join();
  const exact = overloads.filter(({ labels }) => labels.join() === written);
  return (exact.length > 0 ? exact : overloads).map(({ help }) => help);
}

function isAsked({ previous }: Token): boolean {
  return previous?.text === "is" || (previous?.text === "not" && isAsked(previous));
}

/** An event and a message may share a name. */
function suits({ kind }: Entry, { previous }: Token): boolean {
  return kind !== (previous?.text === "on" ? "message" : "event");
}

export function labelsIn({ signature }: Entry): string[] {
  const listed = /\(([^)]*)\)/.exec(signature)?.[1] ?? "";
  return listed.split(",").flatMap((label) => /\w+/.exec(label)?.[0] ?? []);
}
