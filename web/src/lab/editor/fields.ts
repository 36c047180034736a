/** Which of the table's maps a bracket is, going by the reference alone. */

import type { Entry } from "../../transport/messages.ts";
import type { Outline } from "./outline.ts";
import { isLabel, itemsOf, lastBefore, type Spot, type Token } from "./tokens.ts";

type Holder = NonNullable<Entry["within"]>;

/** The label of the argument or field that this spot is the value of. */
export function labelAt({ previous }: Pick<Spot, "previous">): Token | null {
  for (let at = previous; at && at.text !== ","; at = at.previous) {
    if (isLabel(at)) return at;
  }
  return null;
}

export function keysOf(map: Token): string[] {
  return itemsOf(map).flatMap(([first = null]) => (first && isLabel(first) ? first.text : []));
}

/** The fields that belong in this bracket, if it is one of the table's maps. */
export function fieldsOf(file: Outline, map: Token | null, entries: readonly Entry[]): Entry[] {
  if (map?.text !== "[" || map.children[0]?.kind === "selector") return [];
  const holder = holderOf(file, map, entries);
  return holder ? entries.filter(({ within }) => within === holder) : [];
}

function holderOf(file: Outline, map: Token, entries: readonly Entry[]): Holder | undefined {
  const holders = [...new Set(entries.flatMap(({ within }) => within ?? []))].filter(
    (holder) => holder !== "result",
  );
  const guess = () => recognised(keysOf(map), entries, holders);
  let [at, listed] = [map, false];
  while (at.parent && at.parent.text !== "{" && !labelAt(at)) {
    listed ||= at.parent.text === "[";
    at = at.parent;
  }
  const [label, { parent }] = [labelAt(at)?.text, at];
  if (!parent) {
    const declared = lastBefore(file.declarations, at.from)?.name.text;
    return holders.find((holder) => holder === declared && !listed) ?? guess();
  }
  if (parent.text === "[") {
    const outer = holderOf(file, parent, entries);
    const field = entries.find(({ name, within }) => name === label && within === outer);
    if (field) return listed ? listedIn(field, holders) : undefined;
  }
  // An argument's map goes by its label, or else by the last word of the message that takes it.
  const opening = `${parent.previous?.text}(${label}: [`;
  const taker = entries.find(({ snippet }) => snippet.startsWith(opening) && !listed);
  const named = (holder: Holder) => holder === label || taker?.name.toLowerCase().endsWith(holder);
  return (taker && holders.find(named)) ?? guess();
}

/** A list of maps is called by their plural, in its name or else in what is said of it. */
function listedIn({ name, summary }: Entry, holders: readonly Holder[]): Holder | undefined {
  const words = [name, ...(summary.split(".")[0] ?? "").split(/\W+/)];
  return words.map((word) => holders.find((holder) => `${holder}s` === word)).find(Boolean);
}

/** A map that a function builds for use elsewhere can only be told by the keys that it has. */
function recognised(
  keys: readonly string[],
  entries: readonly Entry[],
  holders: readonly Holder[],
) {
  const fitting = holders.filter((holder) => {
    const names = entries.filter(({ within }) => within === holder).map(({ name }) => name);
    const telling = keys[0] === names[0] && (keys.length > 1 || keys[0] === holder);
    return telling && keys.every((key) => names.includes(key));
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}
