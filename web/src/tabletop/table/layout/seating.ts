/** Divides the board among the players, and each player's mat among their zones. */

import type { ZoneName } from "../../../transport/tabletop-messages.ts";
import { type Box, clamp, cut, grid, inset, type Size, TALL } from "./geometry.ts";

export interface Sitter {
  readonly player: number;
  readonly handSeen: boolean;
  readonly stacked: boolean;
}

export interface Pile {
  readonly zone: ZoneName;
  readonly box: Box;
  readonly card: Box;
  /** Whether its name must lie on the card, for want of room below. */
  readonly tight: boolean;
}

/** The parts of a mat that has room to be shown. */
export interface Spread {
  /** Whether it faces the viewer, and so has row 0 at the bottom. */
  readonly opposite: boolean;
  readonly field: Box;
  readonly stack: Box;
  readonly hand: Box | null;
  readonly counters: Box;
  readonly piles: readonly Pile[];
}

export interface Mat {
  readonly player: number;
  readonly shape: "column" | "strip" | "folded";
  readonly cloth: Box;
  readonly panel: Box;
  readonly plate: Box;
  readonly spread: Spread | null;
}

export interface Seating {
  readonly mats: readonly Mat[];
  /** For the buttons by the hand, if they were asked for. */
  readonly dock: Box | null;
}

const GAP = 6;
const COLUMN = 136;
const STRIP = 50;
const LABEL = 16;
const MOST_SPREAD = 6;

function pile(zone: ZoneName, box: Box, label: number): Pile {
  const width = Math.min(box.width - (label ? 10 : 6), (box.height - label - 4) / TALL);
  const height = width * TALL;
  const y = box.y + (box.height - label - height) / 2;
  return {
    zone,
    box,
    tight: label === 0,
    card: { x: box.x + (box.width - width) / 2, y, width, height },
  };
}

function furnish(panel: Box, shape: Mat["shape"], handSeen: boolean) {
  const zones: ZoneName[] = ["deck", handSeen ? "sb" : "hand", "grave", "rfg"];
  const piles = (cells: Box[], label: number) =>
    cells.map((cell, at) => pile(zones[at] ?? "deck", cell, label));
  if (shape === "strip") {
    const [plate, rest] = cut(panel, "left", Math.min(156, panel.width - 170), 2);
    const [heaps, counters] = cut(rest, "right", 156);
    return { plate, counters, piles: piles(grid(heaps, 4, 1), 0) };
  }
  const [plate, below] = cut(inset(panel, 5), "top", 64, 4);
  const [counters, rest] = cut(below, "top", panel.height > 380 ? 88 : 58, 2);
  const tall = rest.height > 440;
  const [heaps] = cut(rest, "top", Math.min(rest.height, tall ? 640 : 208));
  return {
    plate,
    counters,
    piles: piles(tall ? grid(heaps, 1, 4, 4) : grid(heaps, 2, 2), heaps.height < 140 ? 0 : LABEL),
  };
}

const shapeFor = (box: Box) => (box.width >= 700 && box.height >= 215 ? "column" : "strip");

/** `tray` is the strip below the board for the viewer's hand, beside which their panel goes on. */
function lay(sitter: Sitter, box: Box, opposite: boolean, tray?: Box): Mat {
  const shape = shapeFor(box);
  const edge = opposite ? "top" : "bottom";
  let [panel, cloth] =
    shape === "column" ? cut(box, "left", COLUMN, GAP) : cut(box, edge, STRIP, 3);
  let hand = tray ?? null;
  if (tray && shape === "column") {
    panel = { ...panel, height: tray.y + tray.height - panel.y };
    [, hand] = cut(tray, "left", COLUMN, GAP);
  } else if (!tray && sitter.handSeen) {
    [hand, cloth] = cut(cloth, edge, Math.min(cloth.height * 0.22, 96), 3);
  }
  // Where width is scarce, an empty stack is only a slit to drop a card into.
  const lane = clamp(Math.min(cloth.height * 0.2, cloth.width * 0.1) + 8, 44, 112);
  const [stack, field] = cut(cloth, "left", sitter.stacked || cloth.width > 760 ? lane : 22);
  const { plate, ...rest } = furnish(panel, shape, hand !== null);
  return {
    player: sitter.player,
    shape,
    cloth,
    panel,
    plate,
    spread: { opposite, field, stack, hand, ...rest },
  };
}

function fold(sitters: readonly Sitter[], board: Box): [Mat[], Box] {
  if (sitters.length === 0) return [[], board];
  const columns = clamp(Math.floor(board.width / 120), 1, sitters.length);
  const rows = Math.ceil(sitters.length / columns);
  const [band, rest] = cut(board, "top", rows * 35 - 3, 4);
  const mats = grid(band, columns, rows, 3).flatMap((box, at): Mat[] => {
    const player = sitters[at]?.player;
    return player === undefined
      ? []
      : [{ player, shape: "folded", cloth: box, panel: box, plate: box, spread: null }];
  });
  return [mats, rest];
}

/** The first is the viewer's, at the bottom left, and the others follow clockwise. */
function divide(board: Box, count: number): { box: Box; opposite: boolean }[] {
  if (count === 1) return [{ box: board, opposite: false }];
  if (board.height < 330 && count === 2)
    return grid(board, 2, 1, GAP).map((box) => ({ box, opposite: false }));
  const [top, bottom] = cut(board, "top", (board.height - GAP) / 2, GAP);
  const far = grid(top, Math.ceil(count / 2), 1, GAP).map((box) => ({ box, opposite: true }));
  const near = grid(bottom, Math.floor(count / 2), 1, GAP).map((box) => ({ box, opposite: false }));
  return [...near.slice(0, 1), ...far, ...near.slice(1).reverse()];
}

/**
 * `sitters` start with the one at the bottom. Where there is no room for all, only that one and
 * the `watched` are spread out, and the rest are folded to their plates.
 */
export function seat(
  sitters: readonly Sitter[],
  size: Size,
  watched: number,
  docked: boolean,
): Seating {
  const [first, ...others] = sitters;
  if (!first) return { mats: [], dock: null };
  const narrow = size.width < 640;
  const roomy = !narrow && size.height >= 460 && sitters.length <= MOST_SPREAD;
  const rival = others.find(({ player }) => player === watched) ?? others[0];
  const shown = sitters.filter((each) => roomy || each === first || each === rival);
  let [folded, board] = fold(
    sitters.filter((each) => !shown.includes(each)),
    inset({ x: 0, y: 0, ...size }, narrow ? 4 : GAP),
  );
  let dock: Box | null = null;
  let tray: Box | undefined;
  if (docked && narrow) [dock, board] = cut(board, "bottom", 40, 4);
  if (first.handSeen) {
    [tray, board] = cut(
      board,
      "bottom",
      clamp(size.height * (narrow ? 0.125 : 0.16), 72, 168),
      GAP,
    );
    if (docked && !narrow) [dock, tray] = cut(tray, "right", 176, GAP);
  }
  const mats = divide(board, shown.length).flatMap(({ box, opposite }, at) => {
    const sitter = shown[at];
    return sitter ? [lay(sitter, box, opposite, at === 0 ? tray : undefined)] : [];
  });
  return { mats: [...mats, ...folded], dock };
}
