/** What the last move changed. Each inspection is of one moment, so the earlier ones are kept. */

import type { Inspection, PastMove, StateEntry, Truth } from "../../transport/messages.ts";

// A move keeps its object for as long as the game up to it stands, and its truth goes when it does.
const afterMove = new WeakMap<PastMove, Truth>();
let start: { readonly seed: string; readonly truth: Truth; firstMove?: PastMove } | null = null;

export function remember({ position, truth, seed }: Inspection, moves: readonly PastMove[]): void {
  const move = moves[position - 1];
  if (move) afterMove.set(move, truth);
  else start = { seed, truth };
  if (start?.seed === seed) start.firstMove ??= moves[0];
}

/** Null at the start, and after a jump to a move whose previous position was never shown. */
export function truthBefore({ position }: Inspection, moves: readonly PastMove[]): Truth | null {
  if (position === 1) return start && start.firstMove === moves[0] ? start.truth : null;
  const move = moves[position - 2];
  return (move && afterMove.get(move)) ?? null;
}

export interface StateRow {
  readonly seat: number | null;
  readonly key: string;
  readonly value: string;
  /** Set if the last move changed the value. A key that is absent holds `nothing`. */
  readonly was?: string;
}

/** The table's keys and then each seat's, with those that were just deleted. */
export function stateRows(now: readonly StateEntry[], before?: readonly StateEntry[]): StateRow[] {
  const place = ({ seat, key }: StateEntry) => `${seat} ${key}`;
  const old = new Map(before?.map((entry) => [place(entry), entry.value]));
  const kept = new Set(now.map(place));
  const deleted = before?.filter((entry) => !kept.has(place(entry))) ?? [];
  return [...now, ...deleted.map((entry) => ({ ...entry, value: "nothing" }))]
    .map((entry) => {
      const was = old.get(place(entry)) ?? "nothing";
      return before && was !== entry.value ? { ...entry, was } : entry;
    })
    .sort((a, b) => (a.seat ?? -1) - (b.seat ?? -1) || a.key.localeCompare(b.key));
}
