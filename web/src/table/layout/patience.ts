/**
 * The layout of a patience: one player, no hand, and a row of columns under a row of piles. It
 * depends on no zone's cards, so nothing but cards ever moves.
 */

import type { View, ZoneView } from "../../transport/messages.ts";
import { headingButtons, isCardButton, tableButtons } from "../offers.ts";
import { confirmable } from "../selection.ts";
import { type Block, clamp, column, flow, NOTHING, padded, piece, row } from "./blocks.ts";
import { again, badge, button, status, verdict } from "./lettering.ts";
import {
  CARD_RATIO,
  gapOf,
  isNarrow,
  isShort,
  isSmall,
  type Piece,
  type Plan,
  type Scene,
  type Spot,
} from "./plan.ts";

/** In card widths: the height of the piles and a long column together, and of the column alone. */
const DEPTH = { both: 6, column: 4.4 };
const WIDTHS = { least: 30, most: 170 };
/** In pixels: the least room at the side for words and buttons, and the room kept at the foot. */
const MARGIN = 130;
const FOOT = 120;
/** A strip of this many pixels is easy to put a finger on. */
const FINGER = 32;

/** Whether the table has nothing on it that needs a seat, a caption or a middle. */
export function isPatience(view: View): boolean {
  const { seats, zones, offers, panels } = view;
  const columns = zones.filter((zone) => zone.layout === "cascade");
  const [first] = columns;
  const isPlain = ({ owner, layout, badge }: ZoneView) =>
    owner === null && !badge && (layout === "pile" || layout === "cascade");
  return (
    seats.length === 1 &&
    first !== undefined &&
    columns.every(({ position, row }) => position === first.position && row === first.row) &&
    zones.every(isPlain) &&
    !panels.some((panel) => panel.pinned) &&
    !offers.some((offer) => offer.values || isCardButton(offer) || (offer.zone && offer.button)) &&
    confirmable(view).length === 0
  );
}

function slotsOf(zones: readonly ZoneView[]): number {
  return zones.reduce((sum, zone) => sum + (zone.fan > 1 ? 2 : 1), 0);
}

/** Zones stand on a grid of slots, each a card wide. A fanned pile takes two. */
class Slots {
  readonly gap: number;

  constructor(
    readonly cardWidth: number,
    spacing: number,
  ) {
    this.gap = cardWidth * spacing;
  }

  span(slots: number): number {
    return slots * (this.cardWidth + this.gap) - this.gap;
  }

  zone(zone: ZoneView, height = this.cardWidth * CARD_RATIO): Block {
    const { cardWidth } = this;
    const spot: Spot = {
      zone,
      cardWidth,
      turn: 0,
      looseStep: clamp(FINGER, 0.34 * cardWidth, (zone.layout === "pile" ? 0.48 : 0.6) * cardWidth),
      lines: 1,
      perLine: 1,
      form: "plain",
      led: true,
      fan: 0,
      bearings: [],
      counted: zone.layout === "pile" && zone.visibility === "hidden",
      outlined: zone.label !== "" || zone.layout === "cascade",
      buttons: new Map(),
    };
    return piece(`zone:${zone.id}`, this.span(slotsOf([zone])), height, { kind: "zone", spot });
  }

  line(zones: readonly ZoneView[], height?: number): Block {
    return row(
      zones.map((zone) => this.zone(zone, height)),
      this.gap,
    );
  }

  /** In lines of two slots. */
  stack(zones: readonly ZoneView[]): Block {
    const lines: ZoneView[][] = [];
    for (const zone of zones) {
      const last = lines.at(-1);
      if (last && slotsOf([...last, zone]) <= 2) last.push(zone);
      else lines.push([zone]);
    }
    return column(
      lines.map((line) => this.line(line)),
      this.gap,
      0,
    );
  }
}

/** What a plate would have said, and the status or the verdict. */
function words(scene: Scene, limit: number): Block {
  const { view, ending } = scene;
  const { score = null, badge: own = null } = view.seats[0] ?? {};
  const marks = [
    badge(scene, "score", score === null ? null : { text: `Score ${score}`, color: "gray" }, limit),
    badge(scene, "seat:0", own, limit),
    badge(scene, "table", isNarrow(scene) ? view.badge : null, limit),
  ];
  const said = ending ? verdict(scene, ending.verdict, limit) : status(scene, limit);
  return column([said, flow(marks, limit, 4)], 6);
}

function buttons(scene: Scene, limit: number): Block {
  const { view, ending } = scene;
  const offers = [...tableButtons(view), ...headingButtons(view, 0)];
  const blocks = offers.map((offer) => button(scene, offer, limit));
  return flow([...blocks, ending?.again ? again(scene, ending.again, limit) : NOTHING], limit, 6);
}

function aidsOf(scene: Scene): Block[] {
  const side = isSmall(scene) ? 46 : 58;
  return scene.aids.map((aid) => piece(`aid:${aid}`, side, side, { kind: "aid", aid }));
}

/** The piles of the east keep to the right, and all others to the left. */
function parts({ view }: Scene) {
  const piles = view.zones.filter((zone) => zone.layout === "pile");
  const isEastern = ({ position }: ZoneView) => ["ne", "e", "se"].includes(position);
  return {
    columns: view.zones.filter((zone) => zone.layout === "cascade"),
    left: piles.filter((zone) => !isEastern(zone)),
    right: piles.filter(isEastern),
  };
}

/** The greatest cards of which `across` fit the width, and `depth` widths the height. */
function slotsFor(scene: Scene, across: number, width: number, depth: number, height: number) {
  const spacing = isSmall(scene) ? 0.08 : 0.15;
  const fitting = width / (across + (across - 1) * spacing);
  return new Slots(Math.min(fitting, height / depth, WIDTHS.most), spacing);
}

/** The piles above the columns, centred in the width, from the top down to `foot`. */
function board(scene: Scene, width: number, height: number) {
  const { columns, left, right } = parts(scene);
  const across = Math.max(columns.length, slotsOf([...left, ...right]));
  const slots = slotsFor(scene, across, width, DEPTH.both, height);
  const [span, gap] = [slots.span(across), gapOf(scene)];
  const [x, top] = [(scene.width - span) / 2, gap + 4];
  const [west, east] = [slots.line(left), slots.line(right)];
  const y = top + Math.max(west.height, east.height) + Math.max(slots.gap, 2 * gap - 10, 12);
  const place = (foot: number) => [
    ...west.place(x, top),
    ...east.place(x + span - east.width, top),
    ...padded(slots.line(columns, foot - y), { width: span }).place(x, y),
  ];
  return { cardWidth: slots.cardWidth, span, place };
}

/** The words stand at the foot of the left margin, and the buttons at that of the right. */
function margins(scene: Scene, span: number, width: number, heads: readonly [Block, Block]) {
  const gap = gapOf(scene);
  const height = scene.height - 2 * gap;
  const controls = column([buttons(scene, width), row(aidsOf(scene), gap)], gap);
  const sides = [
    { x: (scene.width - span) / 2 - 2 * gap - width, head: heads[0], foot: words(scene, width) },
    { x: (scene.width + span) / 2 + 2 * gap, head: heads[1], foot: controls },
  ];
  if (sides.some(({ head, foot }) => head.height + gap + foot.height > height)) return null;
  return sides.flatMap(({ x, head, foot }) => [
    ...head.place(x, gap),
    ...padded(foot, { width, height }, 0.5, 1).place(x, gap),
  ]);
}

/** A phone on its side has no height for a row of piles, so they stand beside the columns. */
function flanking(scene: Scene): Piece[] | null {
  const { columns, left, right } = parts(scene);
  const gap = gapOf(scene);
  const height = scene.height - 2 * gap;
  const slots = slotsFor(scene, columns.length + 4, scene.width - 6 * gap, DEPTH.column, height);
  const middle = slots.line(columns, height);
  const heads = [slots.stack(left), slots.stack(right)] as const;
  const sides = margins(scene, middle.width, slots.span(2), heads);
  if (!sides || slots.span(2) < MARGIN * 0.7) return null;
  return [...middle.place((scene.width - middle.width) / 2, gap), ...sides];
}

function wide(scene: Scene): Piece[] | null {
  const gap = gapOf(scene);
  const cards = board(scene, scene.width, scene.height - 2 * gap);
  const margin = Math.min((scene.width - cards.span) / 2 - 3 * gap, 2 * MARGIN);
  if (margin < MARGIN * 0.9 || cards.cardWidth < WIDTHS.least) return null;
  const sides = margins(scene, cards.span, margin, [NOTHING, NOTHING]);
  return sides && [...cards.place(scene.height - gap), ...sides];
}

/** Undo and Hint are at the two ends of the last line, where a thumb reaches them. */
function upright(scene: Scene): Piece[] | null {
  const gap = gapOf(scene);
  const cards = board(scene, scene.width - 2 * gap, scene.height - FOOT - 2 * gap);
  const width = Math.min(scene.width - 2 * gap, Math.max(cards.span, 360));
  const [first = NOTHING, last = NOTHING] = aidsOf(scene);
  const between = width - 2 * (first.width + gap);
  const middle = padded(buttons(scene, between), { width: between });
  const line = row([first, middle, first === NOTHING ? last : padded(last, first)], gap, 1);
  const foot = column([words(scene, width), line], 2 * gap);
  if (cards.cardWidth < WIDTHS.least || foot.height > FOOT + cards.cardWidth * 2) return null;
  const y = scene.height - gap - foot.height;
  return [...cards.place(y - gap), ...foot.place((scene.width - foot.width) / 2, y)];
}

/** Null if this is no patience, or one too crowded to be laid out as one. */
export function planPatience(scene: Scene): Plan | null {
  if (!isPatience(scene.view)) return null;
  const sideways = isShort(scene) && scene.width > scene.height;
  const pieces = (sideways ? flanking(scene) : null) ?? wide(scene) ?? upright(scene);
  return pieces && { pieces, zoom: 1, small: isSmall(scene) };
}
