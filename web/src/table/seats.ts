/** What the table says of a seat. */

import type { Badge, View } from "../transport/messages.ts";

const SITTING_OUT = "Sitting out";

export function isPartner(view: View, seat: number): boolean {
  const team = view.seats[seat]?.team ?? null;
  return team !== null && seat !== view.seat && view.seats[view.seat ?? -1]?.team === team;
}

/** The words under a seat's name: its badge, and whether it sits out. */
export function seatMark(view: View, seat: number): Badge | null {
  const { badge = null, active = true } = view.seats[seat] ?? {};
  // A ring's plates have room for one or the other.
  if (active || (badge && view.player_layout === "ring")) return badge;
  if (badge?.text.toLowerCase().includes(SITTING_OUT.toLowerCase())) return badge;
  return { text: badge ? `${badge.text}, sitting out` : SITTING_OUT, color: "gray" };
}

/** Whether play waits for this seat. On a controlled seat's turn that is it, not its controller. */
export function isDue({ to_act, current, seats }: View, seat: number): boolean {
  const controller = seats[current ?? -1]?.controller;
  const standsIn = controller !== undefined && controller !== current;
  return to_act.some((actor) => (standsIn && actor === controller ? current : actor) === seat);
}
