/** The decks that this browser keeps: the one last played, and the one in the editor. */

import type { Deck, Entry } from "./deck.ts";

export type Slot = "last-deck" | "deck-draft";

export interface Kept {
  readonly deck: Deck;
  /** The account's deck that it was opened from, or saved as. */
  readonly stored: number | null;
}

const VERSION = 1;

function isEntry({ name, zone, count }: Entry): boolean {
  return typeof name === "string" && typeof zone === "string" && Number.isInteger(count);
}

export function recall(slot: Slot): Kept | null {
  try {
    const { version, deck, stored } = JSON.parse(localStorage.getItem(`cardwright.${slot}`) ?? "");
    const sound =
      version === VERSION && typeof deck.name === "string" && deck.entries.every(isEntry);
    return sound ? { deck, stored: Number.isInteger(stored) ? stored : null } : null;
  } catch {
    return null;
  }
}

/** False if the browser will not hold it. */
export function remember(slot: Slot, { deck, stored }: Kept): boolean {
  try {
    localStorage.setItem(`cardwright.${slot}`, JSON.stringify({ version: VERSION, deck, stored }));
    return true;
  } catch {
    return false;
  }
}
