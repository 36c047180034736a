/** The top and the bottom of the felt, as far as `#aroundTable` and `#ring` have them alike. */

import { headingButtons } from "../offers.ts";
import { type Block, column, padded, row } from "./blocks.ts";
import { aid } from "./lettering.ts";
import { gapOf, isNarrow, isShort, isSmall, type Scene, type Sizes } from "./plan.ts";
import { isPresent, roleOf, showsFaces } from "./roles.ts";
import { farSeat, lowSeat, type Place, type SeatSizes, uprightSeat } from "./seat.ts";
import { seating } from "./seating.ts";
import { zoneBlock } from "./zone.ts";

/** Whether seats have their plates beside their cards. */
export function isLow(scene: Scene): boolean {
  return isShort(scene) && scene.view.player_layout !== "bottom";
}

/** Whether the viewer's buttons stand beside the plate: they are few, and go with no grid. */
export function standBeside(scene: Scene): boolean {
  const { view } = scene;
  const roomy = !isSmall(scene) && seating(view).bottom.length === 1;
  const few = headingButtons(view, view.seat ?? 0).length <= 2;
  return roomy && few && !view.offers.some((offer) => offer.values);
}

export function alongEdge(
  scene: Scene,
  edge: "top" | "bottom",
  sizes: SeatSizes,
  limit: number,
  inset: number,
): Block {
  const seats = seating(scene.view)[edge];
  const gap = gapOf(scene) * (seats.length > 3 ? 1 : 3);
  const each = Math.floor((limit + gap) / seats.length - gap);
  const blocks = seats.map((seat) => {
    const within = edge === "top" || isLow(scene) || standBeside(scene);
    const offers = within ? headingButtons(scene.view, seat) : [];
    const place: Place = { seat, sizes, offers, limit: each };
    if (isLow(scene) && seats.length < 3) return lowSeat(scene, place, inset);
    return edge === "top" ? farSeat(scene, place) : uprightSeat(scene, place, inset);
  });
  const width = Math.max(...blocks.map((block) => block.width));
  return row(
    blocks.map((block) => padded(block, { width })),
    gap,
    0,
  );
}

/**
 * The seats at the bottom, with Undo and Hint where a thumb reaches them: on an upright phone at
 * the two ends of the plate's line, and otherwise in the corner.
 */
export function nearSide(scene: Scene, sizes: Sizes, width: number): Block {
  // Skip is offered only while there is nothing to give a hint about, and takes its place.
  const aids = scene.aids
    .filter((each) => each !== "hint" || !scene.aids.includes("skip"))
    .map((each) => aid(scene, each));
  const side = aids[0]?.width ?? 0;
  const cards = { faces: sizes.near, backs: sizes.near, minor: Math.min(sizes.near, sizes.far) };
  const seats = (limit: number, inset = 0) =>
    padded(alongEdge(scene, "bottom", cards, limit, inset), { width: limit });
  if (aids.length === 0) return seats(width);

  if (isNarrow(scene) && !isLow(scene)) {
    const shared = seating(scene.view).bottom.length > 1;
    const block = shared ? seats(width) : seats(width, side + 4);
    const ends = (x: number, y: number) =>
      aids.flatMap((each, at) => each.place(at === aids.length - 1 ? x + width - side : x, y));
    const under = padded(block, { height: block.height + (shared ? side + 4 : 0) }, 0.5, 0);
    const drop = shared ? block.height + 4 : -2;
    return { ...under, place: (x, y) => [...under.place(x, y), ...ends(x, y + drop)] };
  }
  const corner = isShort(scene) ? column(aids, 4) : row(aids, 10);
  const inset = corner.width + gapOf(scene);
  const inner = isLow(scene) ? seats(width, inset) : seats(width - 2 * inset);
  const whole = isLow(scene) ? inner.width : inner.width + 2 * inset;
  const block = padded(inner, { width: whole, height: corner.height }, 0.5, 1);
  const inCorner = padded(corner, block, 1, 1);
  return { ...block, place: (x, y) => [...block.place(x, y), ...inCorner.place(x, y)] };
}

/** The piles that have been put out of the way, for the top edge. A ring keeps room for empty ones. */
export function asidePiles(scene: Scene, sizes: Pick<SeatSizes, "faces" | "backs">): Block {
  const piles = scene.view.zones
    .filter(
      (zone) =>
        roleOf(scene, zone) === "aside" &&
        (scene.view.player_layout === "ring" || isPresent(scene, zone)),
    )
    .map((zone) =>
      zoneBlock(scene, zone, sizes[showsFaces(scene, zone) ? "faces" : "backs"], 0, 0),
    );
  return row(piles, gapOf(scene), 0);
}
