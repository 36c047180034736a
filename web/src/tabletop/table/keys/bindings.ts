/** Which chords take which action. Only what the player has changed is saved. */

import { ACTIONS } from "../actions/table.ts";
import { Signal } from "../signal.ts";
import { isReserved, isStructural } from "./chords.ts";

export type Changes = Readonly<Record<string, readonly string[]>>;

const KEY = "cardwright.tabletop-keys";
const VERSION = 1;
export const MOST_CHORDS = 2;

/** A default gives way to the player's own use of its chord. */
export function chordsFor(changes: Changes, id: string): readonly string[] {
  const taken = Object.values(changes).flat();
  return changes[id] ?? (ACTIONS.get(id)?.keys ?? []).filter((chord) => !taken.includes(chord));
}

export function actionFor(changes: Changes, chord: string): string | undefined {
  return [...ACTIONS.keys()].find((id) => chordsFor(changes, id).includes(chord));
}

/** The one to show beside the action: the first that works in a browser tab. */
export function hintFor(changes: Changes, id: string): string | undefined {
  return chordsFor(changes, id).find((chord) => !isReserved(chord));
}

/** Puts a chord in one of an action's slots, taking it from any other. Null empties the slot. */
export function rebound(changes: Changes, id: string, slot: number, chord: string | null): Changes {
  const without = (chords: readonly string[]) => chords.filter((each) => each !== chord);
  const others = Object.entries(changes).map(([other, chords]) => [other, without(chords)]);
  const own = chordsFor(changes, id).toSpliced(slot, 1, ...(chord ? [chord] : []));
  return { ...Object.fromEntries(others), [id]: [...new Set(own)] };
}

/** Each action's entry is judged alone, so a damaged one does not cost the rest. */
export function readChanges(text: string | null): Changes {
  const sound = (chord: unknown) => typeof chord === "string" && !isStructural(chord);
  try {
    const { version, keys } = JSON.parse(text ?? "");
    const entries = Object.entries(version === VERSION ? keys : {}).filter(
      ([id, chords]) =>
        ACTIONS.has(id) &&
        Array.isArray(chords) &&
        chords.length <= MOST_CHORDS &&
        chords.every(sound),
    );
    return Object.fromEntries(entries) as Changes;
  } catch {
    return {};
  }
}

export const writeChanges = (keys: Changes) => JSON.stringify({ version: VERSION, keys });

function load(): Changes {
  try {
    return readChanges(localStorage.getItem(KEY));
  } catch {
    return {};
  }
}

export const bindings = new Signal(load());

export function saveBindings(changes: Changes): void {
  bindings.set(changes);
  try {
    localStorage.setItem(KEY, writeChanges(changes));
  } catch {
    // Storage is full or forbidden: the keys last as long as the page.
  }
}
