/** The game that this tab is playing, kept so that a reload returns to it. */

import { Slot } from "../storage/slot.ts";
import type { Setup, Ticket } from "../transport/rooms.ts";
import { ownKey } from "../transport/site.ts";

export interface Visit {
  readonly ticket: Ticket;
  readonly setup: Setup;
  readonly ended: boolean;
}

const VERSION = 1;

function slotOf(game: string): Slot<Visit> {
  const whole = (visit: Visit) => (visit.ticket && visit.setup ? visit : null);
  return new Slot(ownKey(`cardwright:${game}`), VERSION, whole, "tab");
}

export function recall(game: string): Visit | null {
  return slotOf(game).read();
}

/** Where storage is switched off the game is still playable; it only does not outlive the page. */
export function remember(game: string, visit: Visit): void {
  slotOf(game).write(visit);
}
