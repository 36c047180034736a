/** What could be written in a situation, from the reference and from the file itself. */

import type { Entry, Reference } from "../../transport/messages.ts";
import { fieldsOf, keysOf, labelAt } from "./fields.ts";
import type { Suggestion as Suggested } from "./help.tsx";
import { helpOnDeclaration, helpOnEntry, helpOnVariable, labelsIn } from "./meaning.ts";
import {
  argumentsOf,
  type Declaration,
  isSent,
  labelsOf,
  type Outline,
  variablesAt,
} from "./outline.ts";
import type { Situation, Wanted } from "./situation.ts";
import { DECLARING, isLabel, itemsOf, type Token } from "./tokens.ts";

export interface Suggestion extends Suggested<Entry> {
  readonly kind: Entry["kind"] | "variable" | "constant" | "tag";
}

interface Sources extends Reference {
  readonly file: Outline;
  readonly at: Situation;
}

const SUGGESTIONS: Record<Wanted, (sources: Sources) => Suggestion[]> = {
  declaration: (sources) => openers(sources, ({ name }) => DECLARING.has(name)),
  hook: (sources) => listed(sources, "hook"),
  handler: handlers,
  message: (sources) => [...listed(sources, "message"), ...ownMessages(sources, call)],
  statement: (sources) => [...statements(sources), ...operands(sources)],
  expression: (sources) => [
    ...nextLabels(sources),
    ...operands(sources),
    ...keywords(sources),
    ...(/^[A-Z]/.test(sources.at.typed) ? ownMessages(sources, header) : []),
  ],
  operator: (sources) => keywords(sources),
  predicate: (sources) => [...declared(sources, "predicate", false), ...keywords(sources)],
  member: members,
  colon: (sources) => [
    ...listed(sources, "function").map((each) => ({ ...each, rank: 1 })),
    ...(sources.at.parent?.text === "[" && !sources.at.previous ? listed(sources, "selector") : []),
    ...types(sources).map((each) => ({ ...each, rank: -1 })),
  ],
  selector: (sources) => listed(sources, "selector"),
  type: types,
  tag: tags,
  constant: (sources) => declared(sources, "constant", false),
};

/** `expected` suggestions are so plainly what comes next that they need no first letter. */
export function suggest(file: Outline, at: Situation, reference: Reference) {
  const sources = { ...reference, file, at };
  const special = at.wanted === "expression" || at.wanted === "tag" ? inMap(sources) : [];
  if (special.length > 0) {
    const others = at.typed && at.previous?.text === ":" ? SUGGESTIONS[at.wanted](sources) : [];
    const fresh = others.filter(({ name }) => !special.some((each) => each.name === name));
    return { suggestions: [...special, ...fresh], expected: true };
  }
  const expected = ["handler", "message", "type", "member"].includes(at.wanted);
  return { suggestions: SUGGESTIONS[at.wanted](sources), expected };
}

function fromEntry(entry: Entry): Suggestion {
  const { kind, name, signature, snippet } = entry;
  const after = signature.slice(signature.indexOf(name) + name.length);
  const detail = signature.includes(name) ? after.replace(/\s*\{.*|\]$/, "") : "";
  return { name, kind, detail, snippet, help: helpOnEntry(entry) };
}

function listed({ entries }: Sources, kind: Entry["kind"]): Suggestion[] {
  return entries.filter((entry) => entry.kind === kind).map(fromEntry);
}

/** The keys that a spec still lacks, or the values of the key before the cursor. */
function inMap({ file, at, entries }: Sources): Suggestion[] {
  const { parent, previous } = at;
  const fields = fieldsOf(file, parent, entries);
  if (parent && (!previous || previous.text === ",") && at.wanted === "expression") {
    const taken = keysOf(parent).filter((key) => key !== at.typed);
    return fields
      .filter(({ name }) => !taken.includes(name))
      .map((entry) => (entry.values.length > 0 ? leadingOn(entry, ": ") : fromEntry(entry)));
  }
  const field = fields.find(({ name }) => name === labelAt(at)?.text);
  if (!field || previous?.text !== ":") return [];
  return field.values.map((name) => ({ name, kind: "tag", help: helpOnEntry(field), rank: 2 }));
}

/** Keywords with the whole declaration or statement that they begin. */
function openers({ entries }: Sources, wanted: (entry: Entry) => boolean): Suggestion[] {
  return entries
    .filter((entry) => entry.kind === "keyword" && wanted(entry))
    .map((entry) => ({
      ...(/^\w+ \$\{Message/.test(entry.snippet) ? leadingOn(entry, " ") : fromEntry(entry)),
      rank: 4,
    }));
}

function statements(sources: Sources): Suggestion[] {
  const sections = sources.entries.filter(({ name }) => name === "let" || name === "emit");
  return openers(sources, ({ section }) => sections.some((each) => each.section === section));
}

function leadingOn(entry: Entry, gap: string): Suggestion {
  return { ...fromEntry(entry), snippet: entry.name + gap, leadsOn: true };
}

/** In the middle of an expression a keyword comes bare: what it needs may be there already. */
function keywords({ entries }: Sources): Suggestion[] {
  const words = entries.filter(({ kind, name }) => kind === "keyword" && /^\w/.test(name));
  return unique(
    words.map((entry) => ({
      name: entry.name,
      kind: "keyword",
      help: helpOnEntry(entry),
      rank: -1,
    })),
  );
}

/** The labels that the call round the cursor could go on with. */
function nextLabels({ file, at: { parent, previous, from }, entries }: Sources): Suggestion[] {
  const callee = parent?.text === "(" && (!previous || previous.text === ",") && parent.previous;
  if (!callee) return [];
  const count = itemsOf(parent).filter(([first]) => first && first.from < from).length;
  const written = labelsOf(callee).slice(0, count).join();
  const overloads = [
    ...entries.filter(({ name, kind }) => name === callee.text && kind !== "event").map(labelsIn),
    ...file.declarations
      .filter(({ name }) => name.text === callee.text)
      .map((it) => labelsOf(it.name)),
  ];
  const isHandler = callee.kind === "message" && !isSent(callee);
  const labels = overloads
    .filter((each) => !isHandler && each.slice(0, count).join() === written)
    .map((each) => each[count] ?? "_");
  return [...new Set(labels)]
    .filter((name) => name !== "_")
    .map((name) => ({ name, kind: "field", detail: ":", snippet: `${name}: `, rank: 5 }));
}

function operands(sources: Sources): Suggestion[] {
  const { file, at } = sources;
  const variables = variablesAt(file, at.from).map((token): Suggestion => {
    return { name: token.text, kind: "variable", help: helpOnVariable(file, token), rank: 3 };
  });
  return [
    ...unique(variables),
    ...declared(sources, "function", true),
    ...declared(sources, "predicate", true),
    ...declared(sources, "constant", false),
    ...listed(sources, "function").map((each) => ({ ...each, rank: -1 })),
  ];
}

function declared({ file, at }: Sources, keyword: string, called: boolean): Suggestion[] {
  const kind = keyword === "constant" ? "constant" : keyword === "record" ? "type" : "function";
  // There is no recursion, so a function is never wanted inside itself.
  const elsewhere = ({ from, to }: Declaration) => at.from < from || at.from > to;
  return file.declarations
    .filter((each) => each.keyword === keyword && elsewhere(each))
    .map((each) => {
      const named = { name: each.name.text, kind, help: helpOnDeclaration(file, each) } as const;
      if (!called) return named;
      return { ...named, detail: `(${labelsOf(each.name).join(", ")})`, snippet: call(each.name) };
    });
}

function types(sources: Sources): Suggestion[] {
  return [...listed(sources, "type"), ...declared(sources, "record", false)];
}

function header(name: Token): string {
  return `${name.text}(${labelsOf(name).join(", ")})`;
}

function call(name: Token): string {
  const items = argumentsOf(name)?.children ?? [];
  const unnamed = items.filter(({ previous }) => previous?.text === "_").map(({ text }) => text);
  const places = labelsOf(name).map((label) =>
    label === "_" ? `\${${unnamed.shift() ?? ""}}` : `${label}: \${${label}}`,
  );
  return `${name.text}(${places.join(", ")})`;
}

function isListed(entries: readonly Entry[], kind: Entry["kind"], name: Token): boolean {
  const labels = labelsOf(name).join();
  return entries.some(
    (entry) => entry.kind === kind && entry.name === name.text && labelsIn(entry).join() === labels,
  );
}

function ownMessages({ file, entries }: Sources, write: (name: Token) => string): Suggestion[] {
  const own = file.declarations.filter(
    ({ keyword, name }) =>
      keyword === "on" && name.kind === "message" && !isListed(entries, "event", name),
  );
  return unique(
    own.map((each) => ({
      name: each.name.text,
      kind: "message",
      detail: `(${labelsOf(each.name).join(", ")})`,
      snippet: write(each.name),
      help: helpOnDeclaration(file, each),
      rank: 1,
    })),
  );
}

/** Events, and the messages that the file sends or offers. Those that nothing takes come first. */
function handlers({ file, at, entries }: Sources): Suggestion[] {
  const others = file.declarations.filter(({ name }) => name.from !== at.from);
  const taken = new Set(others.map(({ name }) => header(name)));
  const sent = file.tokens.filter(
    (token) => token.kind === "message" && token.parent && !isListed(entries, "message", token),
  );
  const own = sent.map((token): Suggestion => {
    const written = header(token);
    return {
      name: token.text,
      kind: "message",
      detail: written.slice(token.text.length),
      snippet: `${written.replaceAll(/\b_\b/g, `_ \${}`)} {\n\t\${}\n}`,
      rank: taken.has(written) ? -1 : 2,
    };
  });
  const events = entries
    .filter(({ kind }) => kind === "event")
    .map((entry) => {
      const written = `${entry.name}(${labelsIn(entry).join(", ")})`;
      return { ...fromEntry(entry), rank: taken.has(written) ? 0 : 1 };
    });
  return unique([...events, ...own]);
}

function tags({ file, at }: Sources): Suggestion[] {
  const used = file.tokens.filter(({ kind, from }) => kind === "tag" && from !== at.from);
  // After `zone:` the tags that other `zone:`s were given are the likeliest.
  const label = labelAt(at)?.text;
  const alike = new Set(used.filter((tag) => labelAt(tag)?.text === label).map(({ text }) => text));
  return unique(used.map(({ text }) => ({ name: text, kind: "tag", rank: +alike.has(text) })));
}

function members({ file, at, entries }: Sources): Suggestion[] {
  const isKey = (token: Token) => isLabel(token) && token.parent?.text !== "(";
  const used = file.tokens.filter((token) => token.kind === "word" && token.from !== at.from);
  const plain = (tokens: Token[], rank: number) =>
    tokens.map(({ text }) => ({ name: text, kind: "field" as const, rank }));
  const read = used.filter(({ previous }) => previous?.text === ".");
  const given = entries
    .filter(({ within }) => within === "result")
    .map((entry) => ({
      name: entry.name,
      kind: entry.kind,
      help: helpOnEntry(entry),
      rank: Number(read.some(({ text }) => text === entry.name)),
    }));
  return unique([...given, ...plain(read, 1), ...plain(used.filter(isKey), -1)]);
}

function unique(suggestions: readonly Suggestion[]): Suggestion[] {
  const first = new Map<string, Suggestion>();
  for (const each of suggestions) {
    const key = each.name + (each.detail ?? "");
    if (!first.has(key)) first.set(key, each);
  }
  return [...first.values()];
}
