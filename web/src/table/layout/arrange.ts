/** Shares the felt between the seats, the prompt and the middle, for given sizes of card. */

import { barButtons, headingButtons } from "../offers.ts";
import { type Block, column, flow, NOTHING, padded, row } from "./blocks.ts";
import { again, badge, button, buttonHeight, status, verdict } from "./lettering.ts";
import { middle } from "./middle.ts";
import { type Box, gapOf, isNarrow, isShort, isSmall, type Piece, type Scene } from "./plan.ts";
import { lowSeat, type SeatSizes, turnedSeat, uprightSeat } from "./seat.ts";
import { seating } from "./seating.ts";

/** Card widths: at the bottom, in the middle, and at the other seats. */
export interface Sizes {
  readonly near: number;
  readonly middle: number;
  readonly far: number;
}

/** On a very wide screen the side seats stay within this many heights of each other. */
const WIDEST = 2.4;

function isLow(scene: Scene): boolean {
  return isShort(scene) && scene.view.player_layout === "aroundTable";
}

/** Whether the viewer's heading is too cramped for buttons, which then join the prompt. */
function lendsButtons(scene: Scene): boolean {
  return isLow(scene) || (isNarrow(scene) && seating(scene.view).bottom.length > 1);
}

/** The status text, the result and the table's decisions, between the middle and the player. */
function prompt(scene: Scene, limit: number): Block {
  const { view, ending } = scene;
  const inBar = barButtons(view);
  const offers = [
    ...headingButtons(view, "table").filter((offer) => !inBar.includes(offer)),
    ...(lendsButtons(scene) ? headingButtons(view, view.seat ?? 0) : []),
  ];
  const buttons = offers.map((offer) => button(scene, offer, limit));
  const result = ending
    ? [verdict(scene, ending.verdict, limit), again(scene, ending.again, limit)]
    : [];
  const parts = [status(scene, limit), flow(result, limit, 12), flow(buttons, limit, 8)];
  const block = isShort(scene) ? flow(parts, limit, 14) : column(parts, 8);
  return padded(block, { height: buttonHeight(scene) });
}

function alongEdge(
  scene: Scene,
  seats: readonly number[],
  limit: number,
  build: (seat: number, limit: number) => Block,
): Block {
  const gap = gapOf(scene) * (seats.length > 3 ? 1 : 3);
  const each = Math.floor((limit + gap) / seats.length - gap);
  const blocks = seats.map((seat) => build(seat, each));
  const width = Math.max(...blocks.map((block) => block.width));
  return row(
    blocks.map((block) => padded(block, { width })),
    gap,
    seats.includes(scene.view.seat ?? 0) ? 1 : 0,
  );
}

function ends(scene: Scene, sizes: Sizes, limit: number): [top: Block, bottom: Block] {
  const seats = seating(scene.view);
  const far = { main: sizes.far, minor: sizes.far };
  const near = { main: sizes.near, minor: Math.min(sizes.near, sizes.far) };
  const edge = (along: readonly number[], cards: SeatSizes) =>
    alongEdge(scene, along, limit, (seat, each) => {
      const lent = lendsButtons(scene) && seat === (scene.view.seat ?? 0);
      const offers = lent ? [] : headingButtons(scene.view, seat);
      const build = isLow(scene) && along.length < 3 ? lowSeat : uprightSeat;
      return build(scene, seat, cards, each, offers);
    });
  const [top, bottom] = [edge(seats.top, far), edge(seats.bottom, near)];
  return [top, column([prompt(scene, limit), bottom], isShort(scene) ? 3 : 8)];
}

function sides(scene: Scene, sizes: Sizes, limit: number): [left: Block, right: Block] {
  const gap = gapOf(scene);
  const side = (seats: readonly number[], turn: 90 | -90) => {
    const each = (limit + gap) / seats.length - gap;
    return column(
      seats.map((seat) => turnedSeat(scene, seat, sizes.far, turn, each)),
      gap,
    );
  };
  const { left, right } = seating(scene.view);
  return [side(left, 90), side(right, -90)];
}

export function arrange(scene: Scene, sizes: Sizes): { fits: boolean; place(): Piece[] } {
  const gap = gapOf(scene);
  const spaced = (length: number) => length && length + gap;
  const width = Math.min(scene.width - 2 * gap, scene.height * (isShort(scene) ? WIDEST : 1.6));
  const height = scene.height - 2 * gap;
  const [x, y] = [(scene.width - width) / 2, gap];

  // In a wide window the side seats have the corners; in a tall one the top and bottom do.
  const wide = width > height * 1.15;
  const fullSides = wide ? sides(scene, sizes, height) : null;
  const margin = spaced(Math.max(0, ...(fullSides ?? []).map((side) => side.width)));
  const [top, bottom] = ends(scene, sizes, width - 2 * margin);
  const between = height - spaced(top.height) - spaced(bottom.height);
  const sideRoom = wide ? height : between;
  const [left, right] = fullSides ?? sides(scene, sizes, between);
  const before = wide ? margin : spaced(left.width);
  const after = wide ? margin : spaced(right.width);
  const felt: Box = {
    x: x + before,
    y: y + spaced(top.height),
    width: width - before - after,
    height: between,
  };
  const inset = isShort(scene) ? 5 : isSmall(scene) ? 11 : 16;
  // On an upright phone the bar has no room for the table's badge.
  const mark = badge(
    scene,
    "table",
    isNarrow(scene) ? scene.view.badge : null,
    felt.width - 2 * inset,
  );
  const centre = middle(scene, sizes.middle, {
    x: felt.x + inset,
    y: felt.y + inset + spaced(mark.height),
    width: felt.width - 2 * inset,
    height: felt.height - 2 * inset - spaced(mark.height),
  });

  const fits =
    centre.fits &&
    Math.min(felt.width, felt.height) >= 0 &&
    Math.max(top.width, bottom.width) <= width - 2 * margin + 0.5 &&
    Math.max(left.height, right.height) <= sideRoom + 0.5;
  const across = (block: Block, at: number) => padded(block, { width }).place(x, at);
  const down = (block: Block, at: number) =>
    block === NOTHING ? [] : padded(block, { height: sideRoom }).place(at, wide ? y : felt.y);
  const place = (): Piece[] => [
    { kind: "inlay", id: "inlay", box: felt },
    ...across(bottom, y + height - bottom.height),
    ...padded(mark, { width: felt.width }).place(felt.x, felt.y + inset),
    ...centre.place(),
    ...down(left, x),
    ...across(top, y),
    ...down(right, x + width - right.width),
  ];
  return { fits, place };
}
