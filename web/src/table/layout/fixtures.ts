/** Plans of views, and what is wrong with them, for the unit tests. */

import type { View } from "../../transport/messages.ts";
import { planTable } from "./fit.ts";
import type { Box, Piece, Plan } from "./plan.ts";

export const THIRTEEN = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ").map((rank) => `${rank}H`);
export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

export function plan(
  shown: View,
  width: number,
  height: number,
  capacity = new Map<string, number>(),
) {
  const names = shown.seats.map((_, seat) => `Player ${seat + 1}`);
  const measure = (text: string, size: number) => text.length * size * 0.55;
  const holdings = new Map(
    shown.zones
      .filter((each) => each.count > 0)
      .map((each) => [each.id, each.cards[0]?.face ? "faces" : "backs"] as const),
  );
  const room = { width, height, measure };
  const aids = ["undo", "hint"] as const;
  return planTable({ view: shown, capacity, holdings, names, aids, ending: null, ...room });
}

export function overlap(a: Box, b: Box): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return across > 0.5 && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.5;
}

/** A face-down hand at the top is meant to lie partly behind its own plate. */
function isTucked(under: Piece, over: Piece | undefined): boolean {
  if (under.kind !== "zone" || over?.kind !== "plate") return false;
  return ["raised", "tight"].includes(over.shape) && under.spot.zone.owner === over.seat;
}

/** The pieces that leave the window or lie on another. */
export function faults(planned: Plan, width: number, height: number): string[] {
  const { zoom } = planned;
  const pieces = planned.pieces.filter(({ kind }) => kind !== "rail");
  return pieces.flatMap(({ id, box }, index) => {
    const right = (box.x + box.width) * zoom;
    const inside =
      box.x >= 0 && box.y >= 0 && right <= width && (box.y + box.height) * zoom <= height;
    const covered = pieces
      .slice(0, index)
      .filter((other) => overlap(box, other.box) && !isTucked(other, pieces[index]));
    return [
      ...(inside ? [] : [`${id} is outside`]),
      ...covered.map((other) => `${id} on ${other.id}`),
    ];
  });
}
