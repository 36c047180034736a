/** Shares the felt between the seats, the status and the centre, for given sizes of card. */

import type { OfferView } from "../../transport/messages.ts";
import { barButtons, headingButtons } from "../offers.ts";
import { type Block, column, NOTHING, padded, row } from "./blocks.ts";
import { centre } from "./centre.ts";
import { aid, badge, status, statusHeight } from "./lettering.ts";
import { type Attempt, gapOf, isNarrow, isShort, isSmall, type Scene, type Sizes } from "./plan.ts";
import { isPresent, roleOf, showsFaces } from "./roles.ts";
import { farSeat, lowSeat, type Place, type SeatSizes, turnedSeat, uprightSeat } from "./seat.ts";
import { seating } from "./seating.ts";
import { zoneBlock } from "./zone.ts";

/** On a very wide screen the side seats stay within this many heights of each other. */
const WIDEST = { short: 2.5, tall: 1.55 };
/** Faces need more room than backs. */
const FAR_FACES = { small: 1.55, large: 1.35 };

function isLow(scene: Scene): boolean {
  return isShort(scene) && scene.view.player_layout !== "bottom";
}

/** The viewer's buttons stand by the plate only where there is room, and no grid to go with. */
export function ownButtons(scene: Scene): { atPlate: OfferView[]; lent: OfferView[] } {
  const { view } = scene;
  const offers = headingButtons(view, view.seat ?? 0);
  const cramped = isSmall(scene) || offers.length > 2 || seating(view).bottom.length > 1;
  const lent = cramped || view.offers.some((offer) => offer.values);
  return lent ? { atPlate: [], lent: offers } : { atPlate: offers, lent: [] };
}

function farSizes(scene: Scene, { far }: Sizes): SeatSizes {
  return { faces: far * FAR_FACES[isSmall(scene) ? "small" : "large"], backs: far, minor: far };
}

function alongEdge(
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
    const own = seat === (scene.view.seat ?? 0);
    const offers = own ? ownButtons(scene).atPlate : headingButtons(scene.view, seat);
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

/** The seats at the top, with any cards that have been put aside at the left end of their line. */
function farSide(scene: Scene, sizes: Sizes, width: number): Block {
  const piles = row(
    scene.view.zones
      .filter((zone) => roleOf(scene, zone) === "aside" && isPresent(scene, zone))
      .map((zone) =>
        zoneBlock(
          scene,
          zone,
          farSizes(scene, sizes)[showsFaces(scene, zone) ? "faces" : "backs"],
          0,
          0,
        ),
      ),
    gapOf(scene),
    0,
  );
  if (seating(scene.view).top.length === 0) return piles;
  const inset = piles.width && piles.width + gapOf(scene);
  const limit = width - 2 * inset;
  const seats = padded(alongEdge(scene, "top", farSizes(scene, sizes), limit, 0), { width: limit });
  const block = padded(seats, { width: seats.width + 2 * inset, height: piles.height }, 0.5, 0);
  return { ...block, place: (x, y) => [...piles.place(x, y), ...block.place(x, y)] };
}

function sides(scene: Scene, sizes: Sizes, limit: number): [left: Block, right: Block] {
  const gap = gapOf(scene);
  const side = (seats: readonly number[], turn: 90 | -90) => {
    const each = (limit + gap) / seats.length - gap;
    return column(
      seats.map((seat) => turnedSeat(scene, seat, farSizes(scene, sizes), turn, each)),
      gap,
    );
  };
  const { left, right } = seating(scene.view);
  return [side(left, 90), side(right, -90)];
}

export function aroundTable(scene: Scene, sizes: Sizes): Attempt {
  const { view } = scene;
  const gap = gapOf(scene);
  const spaced = (length: number) => length && length + gap;
  const widest = scene.height * WIDEST[isShort(scene) ? "short" : "tall"];
  const width = Math.min(scene.width - 2 * gap, widest);
  // On an upright phone the bar has no room for the table's badge.
  const mark = badge(scene, "table", isNarrow(scene) ? view.badge : null, width);
  const [x, y] = [(scene.width - width) / 2, gap + spaced(mark.height)];
  const bottom = nearSide(scene, sizes, width);
  const height = scene.height - y - gap - spaced(bottom.height);

  // In a wide window the side seats have the corners; in a tall one the top and the status do.
  const wide = width > scene.height * 1.15;
  const fullSides = wide ? sides(scene, sizes, height) : null;
  const margin = spaced(Math.max(0, ...(fullSides ?? []).map((side) => side.width)));
  const inner = width - 2 * margin;
  const top = farSide(scene, sizes, inner);
  const words = status(scene, inner);
  const prompt = padded(words, { width, height: statusHeight(scene) }, 0.5, 1);
  const between = height - spaced(top.height) - spaced(prompt.height);
  const sideRoom = wide ? height : between;
  const [left, right] = fullSides ?? sides(scene, sizes, between);
  const before = wide ? margin : spaced(left.width);
  const felt = { x: x + before, width: wide ? inner : width - before - spaced(right.width) };
  const feltTop = y + spaced(top.height);

  const inBar = barButtons(view);
  const buttons = headingButtons(view, "table").filter((offer) => !inBar.includes(offer));
  // The decisions may use what the status leaves of its room, but the cards do not move into it.
  const area = { ...felt, y: feltTop, height: height - spaced(top.height) - spaced(words.height) };
  const focus = { x: felt.x + felt.width / 2, y: feltTop + between / 2 };
  const offers = [...buttons, ...ownButtons(scene).lent];
  const middle = centre(scene, { cardWidth: sizes.middle, offers, area, focus });

  const fits =
    middle.fits &&
    Math.min(felt.width, between) >= 0 &&
    bottom.width <= width + 0.5 &&
    top.width <= inner + 0.5 &&
    Math.max(left.height, right.height) <= sideRoom + 0.5;
  const down = (block: Block, at: number) => {
    if (block === NOTHING) return [];
    const level = feltTop + (between - block.height) / 2;
    const latest = (wide ? y : feltTop) + sideRoom - block.height;
    return block.place(at, Math.max(y, Math.min(level, latest)));
  };
  const place = () => [
    ...bottom.place(x, y + height + gap),
    ...prompt.place(x, y + height - prompt.height),
    ...padded(mark, { width }).place(x, gap),
    ...middle.place(),
    ...down(left, x),
    ...padded(top, { width }).place(x, y),
    ...down(right, x + width - right.width),
  ];
  return { fits, place };
}
