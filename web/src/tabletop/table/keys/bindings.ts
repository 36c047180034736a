/** Which chords take which action. Only what the player has changed is saved. */

import { Slot } from "../../../storage/slot.ts";
import { ACTIONS } from "../actions/table.ts";
import { Signal } from "../signal.ts";
import { isReserved, isStructural } from "./chords.ts";

export type Changes = Readonly<Record<string, readonly string[]>>;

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
export const saved = new Slot<{ keys: Changes }>("cardwright.tabletop-keys", 1, ({ keys }) => {
  const sound = (chord: unknown) => typeof chord === "string" && !isStructural(chord);
  const entries = Object.entries(keys).filter(
    ([id, chords]) =>
      ACTIONS.has(id) &&
      Array.isArray(chords) &&
      chords.length <= MOST_CHORDS &&
      chords.every(sound),
  );
  return { keys: Object.fromEntries(entries) };
});

export const bindings = new Signal(saved.read()?.keys ?? {});

/** If storage is full or forbidden, the keys last as long as the page. */
export function saveBindings(keys: Changes): void {
  bindings.set(keys);
  saved.write({ keys });
}
