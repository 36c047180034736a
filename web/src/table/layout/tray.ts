/**
 * A tray: a zone whose cards are laid apart, in as many lines as it takes, so that each card with
 * buttons lies clear of the next and has them below it. The other cards still overlap.
 */

import { covers } from "../offers.ts";
import { greatest } from "./blocks.ts";
import { type Cluster, clusterOf, cutsOf, surveyOf } from "./card-buttons.ts";
import { isSmall, onScreen, type Point, type Scene, type Spot } from "./plan.ts";

/** In card widths: what shows of a card that can be clicked, is only read, or is neither. */
const STRIP = { offered: 0.6, face: 0.4, back: 0.12, piled: 0.008 };
/** In card widths: all that the backs of a spread take together. */
const BACKS = 1.4;
/** In pixels. Where buttons stand abreast, the wider gap makes it plain whose they are. */
const GAP = { small: 6, large: 12 };
const WIDE_GAP = { small: 12, large: 20 };
/** Cards shrink to one of these shares if that saves a line. */
const SHARES = [0.85, 0.7];

export interface Tray extends Pick<Spot, "buttons" | "cardWidth" | "looseStep"> {
  readonly width: number;
  readonly height: number;
  readonly places: ReadonlyMap<string, Point>;
}

/** A card's part of a line, which runs across the screen, or up or down it in a turned zone. */
interface Slot {
  readonly key: string;
  readonly cluster: Cluster | null;
  readonly length: number;
  readonly depth: number;
  /** From its start to that of the next slot. */
  readonly stride: number;
}

type Line = readonly { readonly slot: Slot; readonly start: number }[];
type Facing = Pick<Spot, "zone" | "cardWidth" | "turn">;

function gapIn(scene: Scene, wide: boolean): number {
  return (wide ? WIDE_GAP : GAP)[isSmall(scene) ? "small" : "large"];
}

/** How much of each card shows if it has no buttons. */
function stripsOf(scene: Scene, { zone, cardWidth, turn }: Facing): number[] {
  const { keys, targets } = surveyOf(scene, zone);
  const faces = new Set(zone.cards.flatMap((card) => (card.face ? [card.key] : [])));
  const groups = keys.map((key) => zone.groups.find(({ cards }) => cards.includes(key)));
  return keys.map((key, at) => {
    // Where a line runs upward, the next card's buttons come before that card.
    const beforeButtons = turn === -90 && targets.has(keys[at + 1] ?? "");
    if (beforeButtons || groups[at] !== groups[at + 1]) return cardWidth + gapIn(scene, false);
    if (targets.has(key) || scene.view.offers.some((offer) => covers(offer, key))) {
      return STRIP.offered * cardWidth;
    }
    if (zone.layout === "pile" && at < keys.length - zone.fan) return STRIP.piled * cardWidth;
    return cardWidth * (faces.has(key) ? STRIP.face : Math.min(STRIP.back, BACKS / keys.length));
  });
}

/** The zone's slots, in each way that its buttons can be cut. */
function choicesOf(scene: Scene, facing: Facing): Slot[][] {
  const { keys, targets } = surveyOf(scene, facing.zone);
  const [card, strips] = [onScreen(facing), stripsOf(scene, facing)];
  return cutsOf(scene, facing.zone, card.width).map((cut) =>
    keys.map((key, at) => {
      const offers = targets.get(key);
      const cluster = offers ? clusterOf(offers, cut, card.width) : null;
      const [width, height] = [cluster?.width ?? card.width, card.height + (cluster?.height ?? 0)];
      const [length, depth] = facing.turn === 0 ? [width, height] : [height, width];
      const gap = gapIn(scene, facing.turn !== 0 || cut.abreast > 1);
      return { key, cluster, length, depth, stride: cluster ? length + gap : (strips[at] ?? 0) };
    }),
  );
}

function wrapped(slots: readonly Slot[], limit: number): Line[] {
  const lines: Line[number][][] = [];
  let start = Infinity;
  for (const slot of slots) {
    if (start + slot.length > limit + 0.01) {
      lines.push([]);
      start = 0;
    }
    lines.at(-1)?.push({ slot, start });
    start += slot.stride;
  }
  return lines;
}

function lengthOf(line: Line): number {
  return Math.max(0, ...line.map(({ slot, start }) => start + slot.length));
}

function depthOf(line: Line): number {
  return Math.max(0, ...line.map(({ slot }) => slot.depth));
}

function totalDepth(lines: readonly Line[], gap: number): number {
  return lines.reduce((sum, line) => sum + depthOf(line) + gap, -gap);
}

function longest(slots: readonly Slot[]): number {
  return Math.max(...slots.map((slot) => slot.length));
}

/** The lines that take the least depth, evened out so that the last is not left with one card. */
function shallowest(choices: readonly (readonly Slot[])[], gap: number, limit: number): Line[] {
  const depth = (slots: readonly Slot[], within = limit) => totalDepth(wrapped(slots, within), gap);
  const { slots, most } = choices
    .filter((slots) => longest(slots) <= limit + 0.01)
    .map((slots) => ({ slots, most: depth(slots) + 0.01 }))
    .reduce((best, each) => (each.most < best.most - 0.5 ? each : best));
  const spare = greatest(0, limit - longest(slots), (spare) => depth(slots, limit - spare) <= most);
  return wrapped(slots, limit - spare);
}

/** With full `slack` the cards lie in one line. With none, a line is as short as one card allows. */
function arranged(scene: Scene, given: Facing, least: number, slack: number) {
  const choices = choicesOf(scene, given);
  const whole = wrapped(choices[0] ?? [], Number.MAX_VALUE);
  if (slack === 1) return { facing: given, lines: whole };
  const shortest = Math.min(...choices.map(longest));
  const limit = shortest + slack * (lengthOf(whole[0] ?? []) - shortest);
  const gap = gapIn(scene, true);
  let best = { facing: given, lines: shallowest(choices, gap, limit) };
  for (const cardWidth of new Set(
    SHARES.map((share) => Math.max(least, share * given.cardWidth)),
  )) {
    if (best.lines.length === 1 || cardWidth === given.cardWidth) break;
    const facing = { ...given, cardWidth };
    const lines = shallowest(choicesOf(scene, facing), gap, limit);
    if (lines.length < best.lines.length) best = { facing, lines };
  }
  return best;
}

/** The cards are no narrower than `least`. */
export function tray(scene: Scene, given: Facing, least: number, slack: number): Tray {
  const { facing, lines } = arranged(scene, given, least, slack);
  const { cardWidth, turn } = facing;
  const [card, gap] = [onScreen(facing), gapIn(scene, true)];
  const [length, depth] = [Math.max(...lines.map(lengthOf)), totalDepth(lines, gap)];
  const places = new Map<string, Point>();
  const buttons = new Map<string, Cluster["buttons"]>();
  let before = 0;
  for (const line of lines) {
    const indent = turn === 0 ? (length - lengthOf(line)) / 2 : 0;
    const middle = before + depthOf(line) / 2;
    for (const { slot, start } of line) {
      const top = turn === 0 ? before : turn === 90 ? start : length - start - slot.length;
      const x =
        turn === 0 ? indent + start + slot.length / 2 : turn === 90 ? depth - middle : middle;
      places.set(slot.key, { x, y: top + card.height / 2 });
      if (slot.cluster) buttons.set(slot.key, slot.cluster.buttons);
    }
    before += depthOf(line) + gap;
  }
  const [width, height] = turn === 0 ? [length, depth] : [depth, length];
  return { width, height, places, buttons, cardWidth, looseStep: STRIP.offered * cardWidth };
}
