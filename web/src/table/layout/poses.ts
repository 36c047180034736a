/** Lays a zone's cards out within the box that the plan gave it. */

import type { CardGroup } from "../../transport/messages.ts";
import type { PictureCard } from "../picture.ts";
import { strips } from "./cascade.ts";
import { captionHeight, linesOf, stridesOf } from "./groups.ts";
import { type Box, CARD_RATIO, type Point, type Spot } from "./plan.ts";
import { FAN_DROP, FAN_MARGIN, LINE_STEP, lineStep, PILE_FAN } from "./zone.ts";

/** A card's centre, and its angle in degrees. */
export interface Pose extends Point {
  readonly angle: number;
}

/** A group's label, on a band whose middle is at `pose`. */
export interface Caption {
  readonly group: CardGroup;
  readonly pose: Pose;
  readonly width: number;
  readonly height: number;
}

export interface Lie {
  readonly poses: readonly Pose[];
  /** The part of the box that the cards cover, or one card's worth if there are none. */
  readonly extent: Box;
  /** The distance between neighbours: 0 in a pile. */
  readonly step: number;
  readonly captions?: readonly Caption[];
}

type Lying = readonly Pick<PictureCard, "key" | "face" | "playedBy">[];

const FAN_DEGREES = 6;
const FULL_FAN = 9;
/** In card widths: how much a pile rises with each card, and at most. */
const PILE_RISE = { each: 0.004, most: 0.07 };
const PILE_LEAN = 0.5;
/** Cards in a trick lie a little askew, as thrown cards do. */
const TRICK_TILTS = [-2, -4, 2, 4];
const TRICK_STEP = 0.3;

/** Measures from the middle of a box, along and down as its seat sees it. */
function frame({ turn }: Spot, centre: Point) {
  return {
    pose(along: number, down: number, angle = 0): Pose {
      const [dx, dy] = turn === 0 ? [along, down] : turn === 90 ? [-down, along] : [down, -along];
      return { x: centre.x + dx, y: centre.y + dy, angle: turn + angle };
    },
    box(length: number, depth: number, down = 0): Box {
      const [width, height] = turn === 0 ? [length, depth] : [depth, length];
      const { x, y } = this.pose(0, down);
      return { x: x - width / 2, y: y - height / 2, width, height };
    },
  };
}

function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The top cards of a fanned pile reach out to the right of the others. */
function pile(spot: Spot, box: Box, { length: count }: Lying): Lie {
  const { cardWidth, zone, turn } = spot;
  const fanned = Math.min(zone.fan, count);
  const room = (turn === 0 ? box.width : box.height) - cardWidth;
  const step =
    fanned > 1 ? Math.min(spot.looseStep || PILE_FAN * cardWidth, room / (zone.fan - 1)) : 0;
  const reach = step * (fanned - 1);
  const start = zone.fan > 1 && spot.led ? -room / 2 : -reach / 2;
  const within = frame(spot, centreOf(box));
  const rise = cardWidth * Math.min(PILE_RISE.each, PILE_RISE.most / count);
  const poses = Array.from({ length: count }, (_, index) => {
    const { x, y, angle } = within.pose(start + step * Math.max(0, index - count + fanned), 0);
    return { x: x - index * rise * PILE_LEAN, y: y - index * rise, angle };
  });
  const centre = within.pose(start + reach / 2, 0);
  const { x, y, width, height } = frame(spot, centre).box(
    cardWidth + reach,
    cardWidth * CARD_RATIO,
  );
  const [dx, dy] = [count * rise * PILE_LEAN, count * rise];
  return {
    poses,
    extent: { x: x - dx, y: y - dy, width: width + dx, height: height + dy },
    step: 0,
  };
}

function cascade(spot: Spot, box: Box, cards: Lying): Lie {
  const { cardWidth } = spot;
  const depth = spot.turn === 0 ? box.height : box.width;
  const height = cardWidth * CARD_RATIO;
  const strip = strips(cards.slice(0, -1), cardWidth, depth - height, spot.looseStep || undefined);
  const within = frame(spot, centreOf(box));
  let down = 0;
  const poses = cards.map((_, index) => {
    if (index > 0) down += cards[index - 1]?.face ? strip.face : strip.back;
    return within.pose(0, down + (height - depth) / 2);
  });
  const extent = within.box(cardWidth, height + down, (height + down - depth) / 2);
  return { poses, extent, step: strip.face };
}

function trick({ cardWidth, bearings }: Spot, box: Box, cards: Lying): Lie {
  const centre = centreOf(box);
  const poses = cards.map((card, index) => {
    const fellows = cards.filter((other) => other.playedBy === card.playedBy);
    const to = bearings[card.playedBy ?? -1] ?? { x: 0, y: 0 };
    const along = fellows.indexOf(card) - (fellows.length - 1) / 2;
    return {
      x: centre.x + (to.x + along * Math.min(TRICK_STEP, 1 / fellows.length)) * cardWidth,
      y: centre.y + to.y * cardWidth,
      angle: TRICK_TILTS[(card.playedBy ?? index) % TRICK_TILTS.length] ?? 0,
    };
  });
  return { poses, extent: box, step: TRICK_STEP * cardWidth };
}

function cut(count: number, lines: number): number[] {
  return Array.from({ length: lines }, (_, line) => Math.ceil((count - line) / lines));
}

/** How many cards lie in each line. Lines break between suits, or ranks, where they can. */
function lineLengths({ lines, perLine, form }: Spot, cards: Lying): number[] {
  const even = cut(cards.length, Math.min(lines, Math.ceil(cards.length / perLine)));
  const changesOf = (property: string) =>
    cards.flatMap((card, at) =>
      at === 0 || card.face?.[property] !== cards[at - 1]?.face?.[property] ? [at] : [],
    );
  const [ofSuit, ofRank] = [changesOf("suit"), changesOf("rank")];
  const starts = ofRank.length > 1 && ofRank.length < ofSuit.length ? ofRank : ofSuit;
  if (form === "rack") {
    const suits = starts.map((start, at) => (starts[at + 1] ?? cards.length) - start);
    const bySuit = suits.flatMap((count) => cut(count, Math.ceil(count / perLine)));
    return bySuit.length <= lines ? bySuit : even;
  }
  if (even.length !== 2) return even;
  if (cards.length <= perLine + 1) return [cards.length];
  const longer = (start: number) => Math.max(start, cards.length - start);
  const [best = 0] = starts.toSorted((a, b) => longer(a) - longer(b));
  return longer(best) <= perLine + 2 && best > 0 ? [best, cards.length - best] : even;
}

function spread(spot: Spot, box: Box, cards: Lying): Lie {
  const { cardWidth, turn, fan, form } = spot;
  const [length, depth] = turn === 0 ? [box.width, box.height] : [box.height, box.width];
  const lengths = lineLengths(spot, cards);
  const longest = Math.max(1, ...lengths);
  const margins = fan ? 2 * FAN_MARGIN * cardWidth : 0;
  const step = Math.min(spot.looseStep, (length - cardWidth - margins) / (longest - 1) || Infinity);
  const curve = fan ? Math.min(1, (longest - 1) / FULL_FAN) : 0;
  const covered = cardWidth + (longest - 1) * step + margins * curve;

  const half = (spot.led ? covered : length) / 2;
  const within = frame(spot, {
    x: box.x + (turn === 0 ? half : depth / 2),
    y: box.y + (turn === 0 ? depth / 2 : half),
  });
  const skipped = form === "hand" ? spot.lines - lengths.length : 0;
  const firstLine = (cardWidth * CARD_RATIO - depth) / 2;
  const poses = lengths.flatMap((count, line) =>
    Array.from({ length: count }, (_, index) => {
      const fromMiddle = index - ((form === "rack" ? longest : count) - 1) / 2;
      const lean = count > 1 ? (2 * fromMiddle) / (count - 1) : 0;
      const bow = fan < 0 ? 1 - curve * lean ** 2 : curve * lean ** 2;
      const drop = (skipped + line) * LINE_STEP[form] + bow * FAN_DROP;
      const angle = fan * curve * lean * FAN_DEGREES;
      return within.pose(fromMiddle * step, firstLine + drop * cardWidth, angle);
    }),
  );
  const unused = form === "rack" ? (spot.lines - lengths.length) * LINE_STEP.rack * cardWidth : 0;
  return { poses, extent: within.box(covered, depth - unused, -unused / 2), step };
}

function inGroups(spot: Spot, box: Box, cards: Lying): Lie {
  const { cardWidth, turn, form } = spot;
  const [length, depth] = turn === 0 ? [box.width, box.height] : [box.height, box.width];
  const [cardHeight, height] = [cardWidth * CARD_RATIO, captionHeight(cardWidth)];
  const lines = linesOf(
    spot,
    cards.map((card) => card.key),
  );
  const strides = lines.map((line) => stridesOf(spot, line, length - cardWidth));
  const step = Math.min(...strides.map((each) => each.within));
  const drop = lineStep(spot) * cardWidth;
  const skipped = form === "hand" ? spot.lines - lines.length : 0;
  const within = frame(spot, centreOf(box));
  const poses: Pose[] = [];
  const captions: Caption[] = [];
  let covered = cardWidth;
  lines.forEach((line, number) => {
    const between = strides[number]?.between ?? step;
    const span = line.reduce((sum, { count }) => sum + (count - 1) * step + between, -between);
    const top = (skipped + number) * drop - depth / 2;
    // A band lies at the foot of what shows of its cards, and clear of a card that has risen below.
    const showing = number === lines.length - 1 ? Infinity : drop - height / 2;
    const foot = Math.min(cardHeight + height / 4, showing);
    let along = -span / 2;
    for (const [at, { count, group }] of line.entries()) {
      for (let index = 0; index < count; index++) {
        poses.push(within.pose(along + index * step, top + cardHeight / 2));
      }
      const last = at === line.length - 1 ? cardWidth : Math.min(cardWidth, between - 2);
      const width = (count - 1) * step + last;
      const pose = within.pose(along + (width - cardWidth) / 2, top + foot - height / 2);
      if (group?.label) captions.push({ group, pose, width, height });
      along += (count - 1) * step + between;
    }
    covered = Math.max(covered, span + cardWidth);
  });
  return { poses, extent: within.box(covered, depth), step, captions };
}

/** A card that has only just come to a tray lies on its last place until there is a new plan. */
function inTray(spot: Spot, places: ReadonlyMap<string, Point>, box: Box, cards: Lying): Lie {
  const { cardWidth, turn, zone } = spot;
  const inOrder = [...places.values()];
  const poses = cards.map(({ key }, index) => {
    const { x = 0, y = 0 } = places.get(key ?? "") ?? inOrder[index] ?? inOrder.at(-1) ?? {};
    return { x: box.x + x, y: box.y + y, angle: turn };
  });
  const height = captionHeight(cardWidth);
  const captions = zone.groups
    .filter((group) => group.label)
    .flatMap((group) => {
      const own = poses.filter((_, index) => group.cards.includes(cards[index]?.key ?? ""));
      // A band across a turned line would run through the buttons, so there each card has its own.
      const lineOf = (pose: Pose) =>
        own.filter((other) => other.y === pose.y && (turn === 0 || other === pose));
      return own
        .filter((pose) => lineOf(pose)[0] === pose)
        .map((first) => {
          const span = (lineOf(first).at(-1)?.x ?? 0) - first.x;
          const pose = frame(spot, first).pose(span / 2, (cardWidth * CARD_RATIO - height) / 2);
          return { group, pose, width: span + cardWidth, height };
        });
    });
  return { poses, extent: box, step: spot.looseStep, captions };
}

export function lie(spot: Spot, box: Box, cards: Lying): Lie {
  if (spot.places) return inTray(spot, spot.places, box, cards);
  if (spot.zone.groups.length > 0 && cards.length > 0) return inGroups(spot, box, cards);
  return { pile, spread, trick, cascade }[spot.zone.layout](spot, box, cards);
}
