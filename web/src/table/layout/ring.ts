/**
 * The `#ring` layout, for many seats with a few cards each. Every seat is upright, with room for its
 * chips toward the middle, and the viewer's decisions have a place of their own by their hand.
 * All of that room is kept whether it is used or not, so nothing moves from one turn to the next.
 * A game with a trick needs the room for its cards instead, and is decided in the middle as usual.
 */

import { headingButtons, tableButtons } from "../offers.ts";
import { confirmable } from "../selection.ts";
import { type Block, column, flanked, NOTHING, padded, piece, row } from "./blocks.ts";
import { isLaidApart } from "./card-buttons.ts";
import { centre, decisions } from "./centre.ts";
import { asidePiles, nearSide } from "./edges.ts";
import {
  aid,
  badge,
  button,
  buttons,
  fixedPlate,
  plateWidth,
  status,
  statusHeight,
} from "./lettering.ts";
import { keepsRoomForChips, markerHeight, markers } from "./markers.ts";
import {
  type Attempt,
  type Box,
  CARD_RATIO,
  gapOf,
  isNarrow,
  isShort,
  isSmall,
  type Scene,
  type Sizes,
} from "./plan.ts";
import { abovePlates } from "./plate-buttons.ts";
import { holdsOnlyBacks, pocketPiles, uprightRows } from "./seat.ts";
import { type Edge, seating } from "./seating.ts";
import { valueGrid } from "./sheets.ts";

/** On a very wide screen the side seats stay within this many heights of each other. */
const WIDEST = { short: 2.5, tall: 1.6 };
/** Room for two buttons beside a slider with a line of presets. */
const DOCK = { small: { width: 378, height: 99 }, large: { width: 456, height: 108 } };
const DOCK_BUTTON = { small: 96, large: 110 };
/** In card widths: a pair of cards at a seat, and five that lie apart in the middle. */
const PAIR = 1.9;
const FIVE = 5.3;
/** The share of a face-down hand that lies behind its plate. */
const TUCK = 0.36;
/** In their heights: the room that is kept for the chips of a seat at the side. */
const CHIPS_LENGTH = 3.2;
/** The height of an upright phone's felt with the browser's own bars out of the way. */
const ROOMY_PHONE = 740;
/** Shares of the usual sizes: for the viewer's cards, and for piles that are put aside. */
const NEAR = 0.86;
const ASIDE = { faces: 1.3, backs: 0.7 };

function sizeOf(scene: Scene): "small" | "large" {
  return isSmall(scene) ? "small" : "large";
}

function shifted(block: Block, down: number): Block {
  return down ? { ...block, place: (x, y) => block.place(x, y + down) } : block;
}

/** A block of centred text with the whole width, so that it does not slide when its words change. */
function widened(text: Block, width: number): Block {
  const place = (x: number, y: number) =>
    text.place(x, y).map((each) => ({ ...each, box: { ...each.box, width } }));
  return { width, height: text.height, place };
}

function chipsSlot(scene: Scene, seat: number, across = 0.5): Block {
  const height = markerHeight(scene);
  const width = CHIPS_LENGTH * height;
  const chips = markers(scene, seat, width);
  return keepsRoomForChips(scene) ? padded(chips, { width, height }, across) : chips;
}

function cardsAt(scene: Scene, seat: number, width: number, limit: number, tuck = 0): Block {
  const sizes = { faces: width, backs: width, minor: width };
  const piles = pocketPiles(scene, seat);
  const hand = uprightRows(scene, seat, sizes, limit - piles.width - 4);
  const cards = row([shifted(hand, tuck * hand.height), piles], 4, 1);
  return padded(cards, { width: PAIR * width, height: (CARD_RATIO + 0.1) * width + 3 }, 0.5, 1);
}

/** Whether a seat has its cards above its plate, beside it, or beside it and above its chips. */
function buildOf(scene: Scene, edge: Edge): "tall" | "flat" | "squat" {
  if (isShort(scene)) return "flat";
  const low = isNarrow(scene) && scene.height * (scene.zoom ?? 1) < ROOMY_PHONE;
  return low && edge !== "top" && keepsRoomForChips(scene) ? "squat" : "tall";
}

/** A seat whose cards have buttons may take its whole share of the table's width. */
function roomForButtons(scene: Scene, seat: number): number {
  const { view } = scene;
  if (!view.zones.some((zone) => zone.owner === seat && isLaidApart(scene, zone))) return 0;
  const abreast = Math.max(3, seating(view).top.length + (isNarrow(scene) ? 0 : 1));
  return scene.width / abreast - 2 * gapOf(scene);
}

function farSeat(scene: Scene, seat: number, edge: Edge, cardWidth: number): Block {
  const shape = isSmall(scene) ? "tight" : "raised";
  const build = buildOf(scene, edge);
  const name = fixedPlate(scene, seat, shape);
  const tuck = build === "tall" && holdsOnlyBacks(scene, seat) ? TUCK : 0;
  const wanted = roomForButtons(scene, seat) - (build === "tall" ? 0 : name.width);
  const limit = Math.max(name.width, PAIR * cardWidth + 4, wanted);
  const cards = cardsAt(scene, seat, cardWidth, limit, tuck);
  const inward = (blocks: Block[], gap: number, align = 0.5) =>
    row(edge === "right" ? blocks.toReversed() : blocks, gap, align);
  const withButtons = (body: Block) =>
    column([body, buttons(scene, headingButtons(scene.view, seat), body.width)], 4);
  if (build === "squat") {
    return withButtons(inward([name, column([cards, chipsSlot(scene, seat)], 0)], 1));
  }
  const own = withButtons(build === "flat" ? inward([name, cards], 0) : column([cards, name], 1));
  if (edge === "top") return column([own, chipsSlot(scene, seat)], gapOf(scene) / 2);
  const chips = padded(chipsSlot(scene, seat, edge === "left" ? 0 : 1), { height: name.height });
  return inward([own, chips], gapOf(scene), 1);
}

/** The viewer's decisions. A slider has the plain buttons stacked at its left. */
function dock(scene: Scene, limit: number): Block {
  const { view } = scene;
  if (view.seat === null && !scene.ending) return NOTHING;
  const offers = [...tableButtons(view), ...headingButtons(view, view.seat ?? 0)];
  const room = DOCK[sizeOf(scene)];
  const width = Math.min(limit, room.width);
  const [grid, ...grids] = view.offers.filter((offer) => offer.values);
  const simple = grids.length === 0 && confirmable(view).length === 0 && !scene.ending;
  const plain = (shape: { width: number; height: number }) =>
    offers.map((offer) => button(scene, offer, shape.width, shape));
  let block: Block;
  if (scene.aids.includes("skip")) {
    block = piece("aid:skip", 180, 44, { kind: "aid", aid: "skip" });
  } else if (simple && offers.length <= 2 && (!grid || grid.slider)) {
    const each = { width: DOCK_BUTTON[sizeOf(scene)], height: (room.height - 6) / 2 };
    const squeeze = isSmall(scene) ? "snug" : "roomy";
    const slider = grid ? valueGrid(scene, grid, width - each.width - 6, squeeze) : NOTHING;
    // The last button keeps its place, whether or not there is another, or a slider.
    block = padded(row([column(plain(each), 6), slider], 6, 1), { ...room, width }, 0, 1);
  } else {
    block = decisions(scene, offers, width, "snug");
  }
  return padded(block, { width, height: room.height });
}

function dockedSide(scene: Scene, cardWidth: number, width: number, wide: boolean): Block {
  const gap = gapOf(scene);
  const seat = scene.view.seat ?? 0;
  const shape = isNarrow(scene) ? "tight" : "plain";
  const name = fixedPlate(scene, seat, shape);
  const chips = chipsSlot(scene, seat);
  const aids = scene.aids.filter((each) => each !== "skip").map((each) => aid(scene, each));
  const corner = isShort(scene) ? column(aids, 4) : row(aids, gap - 2);
  const choices = dock(scene, wide ? width / 2 : width);
  const beside = name.width + corner.width + (wide ? choices.width + gap : 0) + 2 * gap;
  const cards = cardsAt(scene, seat, cardWidth, width - beside);
  const [own, hand] = isSmall(scene)
    ? [column([chips, name], gap + 4), cards]
    : [name, column([chips, cards], 0)];
  if (!wide) {
    return column([padded(flanked(own, hand, corner, gap, width), { width }), choices], gap);
  }
  const level = (block: Block) => padded(block, { height: hand.height }, 0.5, 1);
  const left = row([corner, own], 2 * gap, 1);
  return padded(flanked(level(left), hand, level(choices), gap, width), { width });
}

/** The blocks side by side, each in the middle of an equal share of the width. */
function spread(blocks: readonly Block[], width: number): Block {
  return row(
    blocks.map((block) => padded(block, { width: width / blocks.length })),
    0,
    0,
  );
}

/** A block at each end of a line, and one in the middle. */
function across(left: Block, middle: Block, right: Block, width: number): Block {
  if ([left, middle, right].every((block) => block === NOTHING)) return NOTHING;
  const end = Math.max(left.width, right.width, (width - middle.width) / 2);
  return row([padded(left, { width: end }, 0), middle, padded(right, { width: end }, 1)], 0);
}

/** The block, with another in the middle of its top edge. */
function overlaid(block: Block, over: Block): Block {
  if (over === NOTHING) return block;
  const top = padded(over, block, 0.5, 0);
  return { ...block, place: (x, y) => [...block.place(x, y), ...top.place(x, y)] };
}

function rail(box: Box) {
  return piece("rail", box.width, box.height, { kind: "rail" }).place(box.x, box.y);
}

export function ring(scene: Scene, sizes: Sizes): Attempt {
  const { view } = scene;
  const gap = gapOf(scene);
  const spaced = (length: number) => length && length + gap;
  const widest = scene.height * WIDEST[isShort(scene) ? "short" : "tall"];
  const width = Math.min(scene.width - 2 * gap, widest);
  const wide = width > scene.height * 1.15;
  const x = (scene.width - width) / 2;

  const seats = seating(view);
  const far = sizes.far * (isShort(scene) ? 1.06 : 1);
  const along = (edge: Edge) => seats[edge].map((seat) => farSeat(scene, seat, edge, far));
  const [lefts, tops, rights] = [along("left"), along("top"), along("right")];
  const piles = asidePiles(scene, {
    faces: ASIDE.faces * sizes.far,
    backs: ASIDE.backs * sizes.far,
  });
  const topWidth = wide ? width - 2 * spaced(piles.width) : width;
  const top = spread(tops, Math.min(topWidth, tops.length * 1.4 * (tops[0]?.width ?? 0)));

  // In a tall window the side seats stand above and below the middle, which has the full width.
  const band = (at: number, between: Block) => {
    if (wide) return NOTHING;
    const [left = NOTHING, right = NOTHING] = [lefts[at], rights[at]];
    // Small piles fit above the two seats' chips, and need no width of their own.
    if (buildOf(scene, "left") !== "tall" || between.height > left.height - 2 * markerHeight(scene))
      return across(left, between, right, width);
    return overlaid(across(left, NOTHING, right, width), between);
  };
  const mark = badge(scene, "table", isNarrow(scene) ? view.badge : null, width);
  const head = column([mark, wide ? across(piles, top, NOTHING, width) : top, band(0, piles)], gap);
  const docked = keepsRoomForChips(scene);
  const near = docked
    ? dockedSide(scene, NEAR * sizes.near, width, wide)
    : nearSide(scene, sizes, width);
  const lower = band(1, NOTHING);

  const sides = wide ? [lefts, rights] : [[], []];
  const margin = spaced(Math.max(0, ...sides.flat().map((block) => block.width)));
  const inner = width - 2 * margin;
  const prompt = padded(widened(status(scene, inner), inner), { height: statusHeight(scene) });
  const own = docked ? NOTHING : abovePlates(scene, near, inner);
  const y = gap + spaced(head.height);
  const room = scene.height - gap - spaced(near.height) - y;
  const foot = spaced(own.height) + spaced(lower.height);
  const area = {
    x: x + margin,
    y,
    width: inner,
    height: room - foot - prompt.height,
  };
  const cardWidth = docked ? Math.min(sizes.middle, inner / FIVE) : sizes.middle;
  const offers = docked ? null : tableButtons(view);
  const focus = { x: scene.width / 2, y: y + area.height / 2 };
  const middle = centre(scene, { cardWidth, offers, area, focus });
  const [left = NOTHING, right = NOTHING] = sides.map((blocks) =>
    column(
      blocks.map((block) => padded(block, { height: room / blocks.length })),
      0,
    ),
  );

  const fits =
    middle.fits &&
    cardWidth > 0 &&
    area.height >= CARD_RATIO * cardWidth + markerHeight(scene) + 2 * gap &&
    Math.max(head.width, lower.width, near.width, own.width) <= width + 0.5 &&
    Math.max(left.height, right.height) <= room + 0.5;
  const place = () => {
    const inset = plateWidth(scene, isSmall(scene) ? "tight" : "raised") / 2;
    const railTop = gap + spaced(mark.height) + (isShort(scene) ? 0.3 : 0.58) * top.height;
    const railFoot =
      y + room + (isShort(scene) ? gap : isSmall(scene) ? 2 * sizes.far : 1.1 * sizes.far);
    return [
      ...(docked
        ? rail({ x: x + inset, y: railTop, width: width - 2 * inset, height: railFoot - railTop })
        : []),
      ...padded(near, { width }).place(x, y + room + gap),
      ...own.place(x, y + room - own.height),
      ...padded(prompt, { width }).place(x, y + area.height),
      ...middle.place(),
      ...lower.place(x, y + room - spaced(own.height) - lower.height),
      ...left.place(x, y),
      ...padded(head, { width }).place(x, gap),
      ...right.place(x + width - right.width, y),
    ];
  };
  return { fits, place };
}
