/** Which zone a drop was meant for. */

import type { ZoneView } from "../transport/messages.ts";
import { type Box, contains, type Point } from "./layout/plan.ts";

export interface Landing {
  readonly zone: ZoneView;
  readonly box: Box;
}

/** A card that has this much of itself over a zone where it can go was meant for it. */
const NEAR_ENOUGH = 0.12;

function shareOver(card: Box, zone: Box): number {
  const across = Math.min(card.x + card.width, zone.x + zone.width) - Math.max(card.x, zone.x);
  const down = Math.min(card.y + card.height, zone.y + zone.height) - Math.max(card.y, zone.y);
  return (Math.max(0, across) * Math.max(0, down)) / (card.width * card.height);
}

/** Piles that give the same reason, as foundations do, are one target. */
function isAlike(one: ZoneView, other: ZoneView): boolean {
  return one.layout === "pile" && other.layout === "pile" && !!one.why && one.why === other.why;
}

/** A zone that takes the card is preferred to one that lies more squarely under it. */
export function aimedAt(
  landings: readonly Landing[],
  card: Box,
  pointer: Point,
  takes: (zone: string) => boolean,
): ZoneView | undefined {
  const closeness = ({ box }: Landing) => shareOver(card, box) + Number(contains(box, pointer));
  const near = landings
    .filter((landing) => closeness(landing) >= NEAR_ENOUGH)
    .sort((a, b) => closeness(b) - closeness(a))
    .map(({ zone }) => zone);
  const [nearest] = near;
  const goals = landings.map(({ zone }) => zone).filter(({ id }) => takes(id));
  return (
    near.find((zone) => goals.includes(zone)) ??
    goals.find((zone) => nearest && isAlike(zone, nearest)) ??
    nearest
  );
}
