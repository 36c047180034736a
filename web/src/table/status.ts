/** The game's status is the same for everyone. These add what only the viewer's offers tell. */

import type { View } from "../transport/messages.ts";

/** A secret house rule may allow this, so the player may have no idea why they are being asked. */
export function isOutOfTurn({ house_rules, seat, current, offers }: View): boolean {
  return house_rules !== null && seat !== current && offers.some(({ action }) => action === "next");
}

export function statusOf(view: View): string {
  return view.status && isOutOfTurn(view)
    ? `${view.status}\nYou may play out of turn.`
    : view.status;
}
