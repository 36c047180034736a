/** The cards in the middle of the table: nine positions, each with its own rows. */

import type { ZoneView } from "../../transport/messages.ts";
import { type Block, clamp, column, loosest, NOTHING, padded, row } from "./blocks.ts";
import { keepsRoomForChips, markerHeight, markers } from "./markers.ts";
import {
  type Box,
  CARD_RATIO,
  gapOf,
  isShort,
  type Piece,
  type Point,
  type Scene,
} from "./plan.ts";
import { capacityOf, isBroughtForward, isPresent, roleOf } from "./roles.ts";
import { edgeOf } from "./seating.ts";
import { isStaggered } from "./stagger.ts";
import { rowsOf, zoneBlock } from "./zone.ts";

const COMPASS = [
  ["nw", "n", "ne"],
  ["w", "center", "e"],
  ["sw", "s", "se"],
];
const IN_FRONT = { bottom: "s", left: "w", top: "n", right: "e" };

/** The outer positions stay within this many cards of each other, however large the window. */
const SPAN = { across: 4.6, down: 2.2 };

/** Shares of the size: for an outer zone that has never held a card, and for a seat's zone. */
const UNUSED = 0.4;
const FRONT = 0.56;

export interface Middle {
  /** The least room that it needs. */
  readonly width: number;
  readonly height: number;
  /** Spreads it out within the area, as nearly round the centre as that allows. */
  place(area: Box, centre: Point): Piece[];
}

function packed(lengths: readonly number[], gap: number): number {
  return Math.max(
    0,
    lengths.reduce((sum, length) => sum + (length && length + gap), -gap),
  );
}

/** Offsets for a first, a middle and a last length; the middle one is as central as it can be. */
function thirds(lengths: readonly number[], span: number, gap: number): number[] {
  const [first = 0, middle = 0, last = 0] = lengths;
  const latest = span - middle - (last && last + gap);
  return [0, clamp((span - middle) / 2, first && first + gap, latest), span - last];
}

/** The span in which the middle of three lengths is exactly central, and at least `least`. */
function balanced(lengths: readonly number[], gap: number, least: number): number {
  const [first = 0, middle = 0, last = 0] = lengths;
  const outer = Math.max(first, last);
  return outer ? Math.max(least, middle + 2 * (outer + gap)) : middle;
}

export function middle(scene: Scene, cardWidth: number, limit: number): Middle {
  const gap = gapOf(scene) * 1.5;
  const zones = scene.view.zones.filter(
    (zone) => ["table", "front"].includes(roleOf(scene, zone)) && isPresent(scene, zone),
  );
  const positionOf = (zone: ZoneView) => {
    if (zone.owner === null) return zone.position;
    const edge = edgeOf(scene.view, zone.owner);
    // Only the upper and the lower band have the whole width to give.
    return IN_FRONT[isBroughtForward(scene, zone) && edge !== "bottom" ? "top" : edge];
  };
  const shareOf = (zone: ZoneView) => {
    if (zone.owner !== null) return isBroughtForward(scene, zone) ? 1 : FRONT;
    const alone = zones.every((other) => other === zone || positionOf(other) !== zone.position);
    return zone.position !== "center" && alone && capacityOf(scene, zone) === 0 ? UNUSED : 1;
  };
  const lying = markers(scene, null, limit);
  const pots = keepsRoomForChips(scene) ? padded(lying, { height: markerHeight(scene) }) : lying;
  const position = (name: string, slack: number): Block =>
    column(
      [
        name === "center" ? pots : NOTHING,
        ...rowsOf(zones.filter((zone) => positionOf(zone) === name)).map((line) =>
          row(
            line.map((zone) => zoneBlock(scene, zone, cardWidth * shareOf(zone), 0, slack)),
            gap * (0.4 + slack * (isShort(scene) ? 2 : 1)),
            0,
          ),
        ),
      ],
      gap / 2,
    );
  const widths = (band: readonly Block[]) => band.map((block) => block.width);
  const staggered = (names: readonly string[]): Block => {
    const lines = names.map((name) =>
      loosest(
        (slack) => position(name, slack),
        (block) => block.width,
        limit,
      ),
    );
    const width = Math.max(...widths(lines));
    return column(
      lines.map((line, at) => (line.height ? padded(line, { width }, at / 2) : NOTHING)),
      gap / 2,
    );
  };
  const bands = COMPASS.map((names) => {
    if (names.includes("center") && isStaggered(scene)) return [NOTHING, staggered(names), NOTHING];
    const build = (slack: number) => names.map((name) => position(name, slack));
    return loosest(build, (band) => packed(widths(band), gap), limit);
  });
  const heights = bands.map((band) => Math.max(...band.map((block) => block.height)));

  const place = (area: Box, centre: Point) => {
    const spans = bands.map((band) => balanced(widths(band), gap * 2, SPAN.across * cardWidth));
    const width = Math.min(area.width, Math.max(...spans));
    const height = Math.min(
      area.height,
      balanced(heights, gap, SPAN.down * CARD_RATIO * cardWidth),
    );
    const left = clamp(centre.x - width / 2, area.x, area.x + area.width - width);
    const top = clamp(centre.y - height / 2, area.y, area.y + area.height - height);
    const downs = thirds(heights, height, gap / 2);
    return bands.flatMap((band, index) => {
      const acrosses = thirds(widths(band), width, gap);
      return band.flatMap((block, third) =>
        block === NOTHING
          ? []
          : block.place(left + (acrosses[third] ?? 0), top + (downs[index] ?? 0)),
      );
    });
  };
  const width = Math.max(...bands.map((band) => packed(widths(band), gap)));
  return { width, height: packed(heights, gap / 2), place };
}
