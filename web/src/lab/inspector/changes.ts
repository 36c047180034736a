/** What the last move changed in the rule state. */

import type { StateEntry } from "../../transport/messages.ts";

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
