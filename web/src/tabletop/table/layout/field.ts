/** Where the cards on one player's table lie: in three rows, each of as many lines as it needs. */

import { type Spot, spotsFor } from "../../state/spots.ts";
import { cardsAt, type TableState } from "../../state/state.ts";
import { type Box, clamp, inset, middle, type Pose, TALL } from "./geometry.ts";
import { type Cell, type Heap, layLine, wrap } from "./rows.ts";
import type { Spread } from "./seating.ts";

/** A row that has wrapped is several of these, with one `y`. */
export interface Row {
  readonly player: number;
  readonly y: number;
  readonly box: Box;
  readonly cardWidth: number;
  readonly cells: readonly Cell[];
}

const WIDEST = 104;
/** Empty rows give up their height until cards are this wide. */
const LEGIBLE = 64;
/** Rather than shrink below this, cards overlap. */
const SMALLEST = 32;
/** The least height of an empty row, which a card must still be dropped into. */
const EMPTY_ROW = 26;
/** A line's height, in card widths. */
const LINE = TALL / 0.92;
/** Enough of a covered card for a finger. */
const PILE_STEP = 0.4;
const TUCK_STEP = 0.32;

const hostKey = (player: number | undefined, id: number | undefined) => `${player}:${id}`;

function groupBy<Key>(spots: readonly Spot[], keyOf: (spot: Spot) => Key): Map<Key, Spot[]> {
  const groups = new Map<Key, Spot[]>();
  for (const spot of spots) groups.set(keyOf(spot), [...(groups.get(keyOf(spot)) ?? []), spot]);
  return groups;
}

/** By host, the cards that are attached to it, whoever's they are. */
export function attachments(state: TableState): ReadonlyMap<string, Spot[]> {
  const tables = spotsFor(
    state,
    state.people.flatMap(({ zones }) => zones.table?.cards ?? []),
  );
  return groupBy(
    tables.filter(({ piece }) => piece.attach_card_id !== undefined),
    ({ piece }) => hostKey(piece.attach_player_id, piece.attach_card_id),
  );
}

interface Stacked extends Heap {
  /** From the back to the front, each with its offset from the first, in card widths. */
  readonly cards: readonly { spot: Spot; along: number; down: number }[];
}

function stack(pile: number, own: readonly Spot[], held: ReadonlyMap<string, Spot[]>): Stacked {
  const tucked = own.flatMap(({ player, id }) => held.get(hostKey(player, id)) ?? []);
  const all = [...tucked, ...own.toSorted((a, b) => a.piece.x - b.piece.x)];
  const step = tucked.length ? Math.min(TUCK_STEP, 2 / tucked.length) : PILE_STEP;
  const drop = Math.min(0.07, 0.15 / all.length);
  const cards = all.map((spot, at) => ({
    spot,
    along: at * step,
    down: (at - (all.length - 1) / 2) * drop,
  }));
  const tapped = all.some(({ piece }) => piece.tapped);
  return { pile, spread: (all.length - 1) * step, tapped, cards };
}

/** The widest cards for which the rows, wrapped, are no taller than the box. */
function wrapped(rows: readonly Stacked[][], box: Box): { width: number; lines: Stacked[][][] } {
  const occupied = rows.filter((row) => row.length > 0).length;
  const third = box.height / 3;
  const height = box.height - (3 - occupied) * Math.min(EMPTY_ROW, third);
  const widest = Math.min(
    clamp(third / LINE, LEGIBLE, WIDEST),
    (occupied ? height / occupied : third) / LINE,
  );
  for (let width = widest; width >= SMALLEST; width -= 1) {
    const lines = rows.map((row) => wrap(row, box.width / width));
    if (lines.flat().length <= height / (width * LINE) + 1e-6) return { width, lines };
  }
  // The lines that there is height for go to the longest rows, and are squeezed.
  const width = Math.min(widest, SMALLEST);
  const most = Math.max(occupied, Math.floor(height / (width * LINE)));
  for (let room = Math.max(1, box.width / width); ; room *= 1.05) {
    const lines = rows.map((row) => wrap(row, room));
    if (lines.flat().length <= most) return { width, lines };
  }
}

function layCards(line: readonly Stacked[], { box, cells, cardWidth: width }: Row) {
  let z = 0;
  return cells
    .filter(({ occupied }) => occupied)
    .flatMap((cell, at) => {
      const { spread = 0, cards = [] } = line[at] ?? {};
      const first = box.x + cell.x + (cell.width - spread * width) / 2;
      return cards.map(({ spot, along, down }): [Spot, Pose] => {
        const x = clamp(first + along * width, box.x + width / 2, box.x + box.width - width / 2);
        return [spot, { x, y: middle(box).y + down * width, width, z: ++z }];
      });
    });
}

export function layField(
  state: TableState,
  player: number,
  { field, opposite }: Spread,
  held: ReadonlyMap<string, Spot[]>,
) {
  const free = spotsFor(state, cardsAt(state, { player, zone: "table" })).filter(
    ({ piece }) => piece.attach_card_id === undefined,
  );
  const heaps = [0, 1, 2].map((y) => {
    const piles = groupBy(
      free.filter(({ piece }) => piece.y === y),
      ({ piece }) => Math.floor(piece.x / 3),
    );
    return [...piles].map(([pile, own]) => stack(pile, own, held)).sort((a, b) => a.pile - b.pile);
  });
  const whole = inset(field, 4);
  const { width, lines } = wrapped(heaps, whole);
  const [full, empty] = [lines.flat().length, lines.filter((row) => row.length === 0).length];
  const fullHeight = Math.max(width * LINE, whole.height / (full + empty));
  const emptyHeight = (whole.height - full * fullHeight) / empty;
  const rows: Row[] = [];
  const poses: [Spot, Pose][] = [];
  let top = whole.y;
  for (const y of opposite ? [2, 1, 0] : [0, 1, 2]) {
    const next = (heaps[y]?.at(-1)?.pile ?? -1) + 1;
    let first = 0;
    for (const line of lines[y]?.length ? lines[y] : [[]]) {
      const box = { ...whole, y: top, height: line.length ? fullHeight : emptyHeight };
      const cells = layLine(line, box.width, width, first, next);
      const row = { player, y, box, cardWidth: width, cells };
      rows.push(row);
      poses.push(...layCards(line, row));
      first = (line.at(-1)?.pile ?? -1) + 1;
      top += box.height;
    }
  }
  return { rows, poses };
}
