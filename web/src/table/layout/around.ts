/** The usual layout. It shares the felt between the seats, the status and the centre. */

import { tableButtons } from "../offers.ts";
import { type Block, column, NOTHING, padded } from "./blocks.ts";
import { centre } from "./centre.ts";
import { alongEdge, asidePiles, nearSide } from "./edges.ts";
import { badge, status, statusHeight } from "./lettering.ts";
import { type Attempt, gapOf, isNarrow, isShort, isSmall, type Scene, type Sizes } from "./plan.ts";
import { abovePlates, keptAbovePlates } from "./plate-buttons.ts";
import { type SeatSizes, turnedSeat } from "./seat.ts";
import { seating } from "./seating.ts";

/** On a very wide screen the side seats stay within this many heights of each other. */
const WIDEST = { short: 2.5, tall: 1.55 };
/** Faces need more room than backs. */
const FAR_FACES = { small: 1.55, large: 1.35 };

function farSizes(scene: Scene, { far }: Sizes): SeatSizes {
  return { faces: far * FAR_FACES[isSmall(scene) ? "small" : "large"], backs: far, minor: far };
}

/** The seats at the top, with any cards that have been put aside at the left end of their line. */
function farSide(scene: Scene, sizes: Sizes, width: number): Block {
  const piles = asidePiles(scene, farSizes(scene, sizes));
  if (seating(scene.view).top.length === 0) return piles;
  const inset = piles.width && piles.width + gapOf(scene);
  const limit = width - 2 * inset;
  const line = alongEdge(scene, "top", farSizes(scene, sizes), limit, 0);
  const seats = padded(line, { width: limit });
  // Two seats at the side reach the corner, and a pile next to a plate would pass for that seat's.
  const indent = seating(scene.view).left.length > 1 ? (seats.width - line.width) / 4 : 0;
  const block = padded(seats, { width: seats.width + 2 * inset, height: piles.height }, 0.5, 0);
  return { ...block, place: (x, y) => [...piles.place(x + indent, y), ...block.place(x, y)] };
}

function sides(scene: Scene, sizes: Sizes, limit: number): [left: Block, right: Block] {
  // A hand must lie nearer to its own plate, which keeps room for a badge, than to the next one.
  const gap = gapOf(scene) * (isShort(scene) ? 1 : isNarrow(scene) ? 5 : 2);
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
  const band = abovePlates(scene, bottom, inner);
  const [kept, taken] = [spaced(keptAbovePlates(scene)), spaced(band.height)];
  const raised = Math.max(kept, taken);
  // Things are centred as if there were no buttons, and move only if those are in their way.
  const usual = height - kept - spaced(top.height) - spaced(prompt.height);
  const between = usual + kept - raised;
  const sideRoom = wide ? height : between;
  const [left, right] = fullSides ?? sides(scene, sizes, between);
  const before = wide ? margin : spaced(left.width);
  const felt = { x: x + before, width: wide ? inner : width - before - spaced(right.width) };
  const feltTop = y + spaced(top.height);

  // The decisions may use what the status leaves of its room, but the cards do not move into it.
  const area = {
    ...felt,
    y: feltTop,
    height: height - raised - spaced(top.height) - spaced(words.height),
  };
  const focus = { x: felt.x + felt.width / 2, y: feltTop + usual / 2 };
  const offers = tableButtons(view);
  const middle = centre(scene, { cardWidth: sizes.middle, offers, area, focus });

  const fits =
    middle.fits &&
    Math.min(felt.width, between) >= 0 &&
    Math.max(bottom.width, band.width) <= width + 0.5 &&
    top.width <= inner + 0.5 &&
    Math.max(left.height, right.height) <= sideRoom + 0.5;
  const down = (block: Block, at: number) => {
    if (block === NOTHING) return [];
    const level = feltTop + (usual - block.height) / 2;
    const latest = (wide ? y : feltTop) + sideRoom - block.height;
    return block.place(at, Math.max(y, Math.min(level, latest)));
  };
  const place = () => [
    ...bottom.place(x, y + height + gap),
    ...band.place(x, y + height + gap - taken),
    ...prompt.place(x, y + height - raised - prompt.height),
    ...padded(mark, { width }).place(x, gap),
    ...middle.place(),
    ...down(left, x),
    ...padded(top, { width }).place(x, y),
    ...down(right, x + width - right.width),
  ];
  return { fits, place };
}
