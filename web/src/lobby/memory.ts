/** The game that this tab is playing, kept so that a reload returns to it. */

import type { Setup, Ticket } from "../transport/rooms.ts";
import { ownKey } from "../transport/site.ts";

export interface Visit {
  readonly ticket: Ticket;
  readonly setup: Setup;
  readonly ended: boolean;
}

const keyOf = (game: string) => ownKey(`cardwright:${game}`);

export function recall(game: string): Visit | null {
  try {
    const visit = JSON.parse(sessionStorage.getItem(keyOf(game)) ?? "null");
    return visit?.ticket && visit.setup ? visit : null;
  } catch {
    return null;
  }
}

export function remember(game: string, visit: Visit): void {
  try {
    sessionStorage.setItem(keyOf(game), JSON.stringify(visit));
  } catch {
    // Storage can be switched off. The game is still playable; it only does not outlive the page.
  }
}
