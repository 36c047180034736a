/** Fits a row's piles into its width. Lengths here are in card widths unless they are pixels. */

import { clamp, TALL } from "./geometry.ts";

/** An occupied pile, and how far it spreads beyond one card. */
export interface Heap {
  readonly pile: number;
  readonly spread: number;
  readonly tapped?: boolean;
}

/** A stretch of the row, in pixels: one occupied pile, or `span` empty ones. */
export interface Cell {
  readonly pile: number;
  readonly span: number;
  readonly occupied: boolean;
  readonly x: number;
  readonly width: number;
}

/** Wide enough to tap a card without touching its neighbours. */
const EASY = 1.46;
/** The least that leaves a card clear of its neighbours. */
const UPRIGHT = 1.03;
const SIDEWAYS = TALL + 0.03;
/** What is always left of a gap, and after the last pile, to drop a card into. */
const SLIT = 0.3;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** The empty piles before each heap. */
const gapsOf = (heaps: readonly Heap[], first: number) =>
  heaps.map(({ pile }, at) => pile - (heaps[at - 1]?.pile ?? first - 1) - 1);

/** Breaks a row into lines of `room`, in which every card could be tapped and overlap no other. */
export function wrap<Each extends Heap>(heaps: readonly Each[], room: number): Each[][] {
  const gaps = gapsOf(heaps, 0);
  const lines: Each[][] = [];
  let left = 0;
  for (const [at, heap] of heaps.entries()) {
    const length = SIDEWAYS + heap.spread + (gaps[at] ? SLIT : 0);
    if (length > left) {
      lines.push([]);
      left = room - SLIT;
    }
    lines.at(-1)?.push(heap);
    left -= length;
  }
  return lines;
}

/** Equal shares, so that a tap moves nothing, unless tapped cards need the room of upright ones. */
function share(heaps: readonly Heap[], room: number): number[] {
  const free = room - sum(heaps.map(({ spread }) => spread));
  const even = Math.min(EASY, free / heaps.length);
  const sideways = Math.max(even, SIDEWAYS);
  const turned = heaps.filter(({ tapped }) => tapped).length;
  const left = (free - turned * sideways) / (heaps.length - turned);
  const upright = Math.max(UPRIGHT, Math.min(even, left));
  return heaps.map(({ spread, tapped }) => spread + (tapped ? sideways : upright));
}

/**
 * One line of a row, from the pile `first`. The room at its end is for the pile `next`, which
 * follows the whole row. Gaps give way first, and only then do the piles close up.
 */
export function layLine(
  heaps: readonly Heap[],
  pixels: number,
  cardWidth: number,
  first = 0,
  next = (heaps.at(-1)?.pile ?? -1) + 1,
): Cell[] {
  const room = pixels / cardWidth;
  const gaps = gapsOf(heaps, first);
  const slits = SLIT * (gaps.filter(Boolean).length + 1);
  const lengths = share(heaps, room - slits);
  const filled = sum(lengths);
  const slack = sum(gaps.map((gap) => (gap ? gap * EASY - SLIT : 0)));
  const give = slack ? clamp((room - filled - slits) / slack, 0, 1) : 0;
  const squeeze = Math.min(1, room / (filled + slits));
  const cells: Cell[] = [];
  let x = 0;
  const add = (pile: number, span: number, occupied: boolean, length: number) => {
    cells.push({ pile, span, occupied, x, width: length * cardWidth });
    x += length * cardWidth;
  };
  for (const [at, { pile }] of heaps.entries()) {
    const gap = gaps[at] ?? 0;
    if (gap) add(pile - gap, gap, false, (SLIT + (gap * EASY - SLIT) * give) * squeeze);
    add(pile, 1, true, (lengths[at] ?? 0) * squeeze);
  }
  const left = (pixels - x) / cardWidth;
  const span = Math.max(1, Math.floor(left / EASY));
  add(next, span, false, Math.min(left, span * EASY));
  return cells;
}

/** The one pile at `x` pixels along the row, or the nearest. */
export function cellAt(cells: readonly Cell[], x: number): Cell | undefined {
  const cell = cells.findLast((each) => each.x <= x) ?? cells[0];
  if (!cell) return undefined;
  const width = cell.width / cell.span;
  const along = clamp(Math.floor((x - cell.x) / width), 0, cell.span - 1);
  return { ...cell, pile: cell.pile + along, span: 1, x: cell.x + along * width, width };
}
