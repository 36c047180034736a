/** A spread that the rules have put in groups: where its lines break, and how far apart it lies. */

import type { CardGroup, ZoneView } from "../../transport/messages.ts";
import { clamp } from "./blocks.ts";
import type { Spot } from "./plan.ts";

/** Cards that lie together in one line. */
export interface Bunch {
  readonly count: number;
  /** Null for the cards that are in no group. */
  readonly group: CardGroup | null;
}

/** Distances between neighbouring cards, in pixels: within a bunch, and from one to the next. */
export interface Strides {
  readonly within: number;
  readonly between: number;
}

/** In card widths. Captioned groups lie clear of each other; the others only huddle. */
export const GROUP_STEP = { clear: 1.12, open: 0.74, huddled: 0.33 };
/** In card widths: from one captioned line to the next. Those of one's own hand do not overlap. */
export const CAPTIONED_LINE_STEP = { plain: 0.94, rack: 0.86, hand: 1.62 };
/** A hand's line takes this many more cards than its share before a group is broken. */
const LEEWAY = 3;
/** In pixels: the strip of a card that is easily tapped. */
const FINGER = 27;

export function isCaptioned(zone: ZoneView): boolean {
  return zone.groups.some((group) => group.label);
}

export function captionHeight(cardWidth: number): number {
  return Math.round(clamp(cardWidth * 0.22, 15, 24));
}

function bunchesOf({ zone, lines, perLine, form }: Spot, keys: readonly (string | null)[]) {
  const longest = lines === 1 ? Infinity : perLine + (form === "hand" ? LEEWAY : 0);
  const groups = keys.map((key) => zone.groups.find(({ cards }) => cards.includes(key ?? "")));
  const starts = groups.flatMap((group, at) => (at === 0 || group !== groups[at - 1] ? [at] : []));
  return starts.flatMap((start, at): Bunch[] => {
    const count = (starts[at + 1] ?? keys.length) - start;
    const parts = Math.max(1, Math.ceil(count / longest));
    return Array.from({ length: parts }, (_, part) => ({
      count: Math.ceil((count - part) / parts),
      group: groups[start] ?? null,
    }));
  });
}

/** The cards, given in the order shown, as lines of bunches. No line is longer than it need be. */
export function linesOf(spot: Spot, keys: readonly (string | null)[]): Bunch[][] {
  const bunches = bunchesOf(spot, keys);
  // A gap takes about as much room as this many cards.
  const gap = isCaptioned(spot.zone) ? 2 : 0.5;
  const length = keys.length + gap * (bunches.length - 1);
  if (length <= spot.perLine + (spot.form === "hand" ? LEEWAY : 0) || spot.lines === 1)
    return [bunches];
  for (let limit = 1; ; limit++) {
    const lines: Bunch[][] = [];
    let used = Infinity;
    for (const bunch of bunches) {
      used += gap + bunch.count;
      if (used > limit) {
        lines.push([]);
        used = bunch.count;
      }
      lines.at(-1)?.push(bunch);
    }
    if (lines.length <= spot.lines) return lines;
  }
}

/** `room` is from the middle of a line's first card to that of its last. Gaps close up last. */
export function stridesOf(spot: Spot, line: readonly Bunch[], room: number): Strides {
  const gaps = line.length - 1;
  const overlaps = line.reduce((sum, { count }) => sum + count - 1, 0);
  const captioned = isCaptioned(spot.zone);
  const huddled = Math.max(GROUP_STEP.huddled * spot.cardWidth, Math.min(FINGER, spot.looseStep));
  const least = Math.min(huddled, room / (gaps + overlaps) || Infinity);
  const widest = GROUP_STEP[captioned ? "clear" : "open"] * spot.cardWidth;
  const between = gaps ? Math.min(widest, (room - overlaps * least) / gaps) : widest;
  const spare = overlaps ? (room - gaps * between) / overlaps : Infinity;
  return { within: captioned ? Math.min(spot.looseStep, spare) : least, between };
}
