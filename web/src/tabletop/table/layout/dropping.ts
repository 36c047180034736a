/** What a point on the board means to a card that is let go there. */

import type { Spot } from "../../state/spots.ts";
import { isHidden, type Place, samePlace } from "../../state/state.ts";
import { type Box, contains, inset, middle, outline, type Point } from "./geometry.ts";
import { cellAt } from "./rows.ts";
import type { Laid, Scene } from "./scene.ts";

/** MOVE_CARD's target. */
export interface Destination extends Place {
  readonly x: number;
  readonly y?: number;
  readonly fromBottom?: boolean;
}

export interface Drop extends Destination {
  /** What to light up. */
  readonly box: Box;
  /** Whether it is only the window that the cards were picked up in. */
  readonly idle?: boolean;
}

/** The index among the cards that stay. After them all it is -1, which appends. */
function insertion(
  scene: Scene,
  place: Place,
  carried: readonly Spot[],
  before: (laid: Laid) => boolean,
): number {
  const keys = new Set(carried.map(({ piece }) => piece.key));
  const staying = [...scene.cards.values()].filter(
    ({ spot }) => samePlace(spot, place) && !keys.has(spot.piece.key),
  );
  const index = staying.filter(before).length;
  return index === staying.length ? -1 : index;
}

export function dropAt(scene: Scene, point: Point, carried: readonly Spot[]): Drop | null {
  for (const { player, spread } of scene.mats) {
    if (!spread) continue;
    const pile = spread.piles.find(({ box }) => contains(box, point));
    if (pile)
      return {
        player,
        zone: pile.zone,
        x: isHidden(pile.zone) ? 0 : -1,
        box: inset(pile.card, -3),
      };
    for (const [zone, axis] of [
      ["hand", "x"],
      ["stack", "y"],
    ] as const) {
      const box = spread[zone];
      if (!box || !contains(box, point)) continue;
      const x = insertion(scene, { player, zone }, carried, ({ pose }) => pose[axis] < point[axis]);
      return { player, zone, x, box };
    }
  }
  const row = scene.rows.find(({ box }) => contains(inset(box, -4), point));
  const cell = row && cellAt(row.cells, point.x - row.box.x);
  if (!row || !cell) return null;
  const centre = { x: row.box.x + cell.x + cell.width / 2, y: middle(row.box).y };
  const box = inset(outline({ ...centre, width: row.cardWidth, z: 0 }), -3);
  return { player: row.player, zone: "table", x: cell.pile * 3, y: row.y, box };
}
