/** The decks that this browser keeps: the one last played, and the one in the editor. */

import { Slot } from "../../storage/slot.ts";
import type { Deck, Entry } from "./deck.ts";

export type Purpose = "last-deck" | "deck-draft";

export interface Kept {
  readonly deck: Deck;
  /** The account's deck that it was opened from, or saved as. */
  readonly stored: number | null;
}

const VERSION = 1;

function isEntry({ name, zone, count }: Entry): boolean {
  return typeof name === "string" && typeof zone === "string" && Number.isInteger(count);
}

function slotFor(purpose: Purpose): Slot<Kept> {
  return new Slot(`cardwright.${purpose}`, VERSION, ({ deck, stored }) =>
    typeof deck.name === "string" && deck.entries.every(isEntry)
      ? { deck, stored: Number.isInteger(stored) ? stored : null }
      : null,
  );
}

export function recall(purpose: Purpose): Kept | null {
  return slotFor(purpose).read();
}

/** False if the browser will not hold it. */
export function remember(purpose: Purpose, { deck, stored }: Kept): boolean {
  return slotFor(purpose).write({ deck, stored });
}
