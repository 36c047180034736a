/** Cards that can go to one zone of another seat can be put on any part of that seat. */

import type { View } from "../../transport/messages.ts";
import { type Controls, isAdvised } from "../choosing.ts";
import type { Box, Piece } from "../layout/plan.ts";
import type { Pick } from "../offers.ts";
import { placedAt } from "./placing.ts";
import type { LaidZone } from "./zone.tsx";

function around(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const right = Math.max(a.x + a.width, b.x + b.width);
  return { x, y, width: right - x, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** By zone: the box round its cards and its seat's plate. */
export function seatGoals(
  view: View | null,
  pieces: readonly Piece[],
  zones: readonly LaidZone[],
): ReadonlyMap<string, Box> {
  const goals = view?.offers.flatMap(({ groups }) => groups?.map((to) => to.destination) ?? []);
  return new Map(
    pieces.flatMap((piece) => {
      if (piece.kind !== "plate" || piece.seat === view?.seat) return [];
      const [only, ...others] = zones.filter(
        ({ spot: { zone } }) => zone.owner === piece.seat && goals?.includes(zone.id),
      );
      return only && others.length === 0
        ? [[only.spot.zone.id, around(only.extent, piece.box)]]
        : [];
    }),
  );
}

export function SeatGoal(props: { goal: Pick; box: Box; name: string; controls: Controls }) {
  const { goal, box, name, controls } = props;
  const { advice, take } = controls;
  return (
    <button
      type="button"
      class="piece outline"
      style={placedAt(box)}
      data-zone={goal.value}
      data-control="goal"
      data-advised={isAdvised(advice, goal.offer) && advice?.value === goal.value}
      title={goal.offer.label}
      aria-label={`${goal.offer.label}: ${name}`}
      onClick={(event) => take([goal], event.currentTarget)}
    />
  );
}
