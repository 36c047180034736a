/** The middle of the table: nine positions, each with its own rows. */

import type { ZoneView } from "../../transport/messages.ts";
import { type Block, clamp, column, greatest, NOTHING, row } from "./blocks.ts";
import { type Box, CARD_RATIO, gapOf, isShort, type Piece, type Scene } from "./plan.ts";
import { capacityOf, rowsOf, zoneBlock } from "./zone.ts";

const COMPASS = [
  ["nw", "n", "ne"],
  ["w", "center", "e"],
  ["sw", "s", "se"],
];

/** The outer positions stay within this many cards of each other, however large the window. */
const SPAN = { across: 6, down: 2.2 };

/** An outer zone that has never held a card is marked at this share of the size. */
const UNUSED = 0.4;

function packed(lengths: readonly number[], gap: number): number {
  return lengths.reduce((sum, length) => sum + (length && length + gap), -gap);
}

/** Offsets for a first, a middle and a last length; the middle one is as central as it can be. */
function thirds(lengths: readonly number[], span: number, gap: number): number[] {
  const [first = 0, middle = 0, last = 0] = lengths;
  const latest = span - middle - (last && last + gap);
  return [0, clamp((span - middle) / 2, first && first + gap, latest), span - last];
}

/** The span in which the middle of three lengths is exactly central. */
function balanced(lengths: readonly number[], gap: number): number {
  const [first = 0, middle = 0, last = 0] = lengths;
  const outer = Math.max(first, last);
  return middle + 2 * (outer && outer + gap);
}

export function middle(
  scene: Scene,
  cardWidth: number,
  area: Box,
): { fits: boolean; place(): Piece[] } {
  const gap = gapOf(scene) * 1.5;
  const zones = scene.view.zones.filter((zone) => zone.owner === null);
  const widthIn = (zone: ZoneView) =>
    zone.position === "center" || capacityOf(scene, zone) > 0 ? cardWidth : cardWidth * UNUSED;
  const position = (name: string, slack: number): Block =>
    column(
      rowsOf(zones.filter((zone) => zone.position === name)).map((line) =>
        row(
          line.map((zone) => zoneBlock(scene, zone, widthIn(zone), 0, slack)),
          gap * (isShort(scene) ? 2.5 : 1.5),
          0,
        ),
      ),
      gap / 2,
    );
  const widths = (band: readonly Block[]) => band.map((block) => block.width);
  const bands = COMPASS.map((names) => {
    const build = (slack: number) => names.map((name) => position(name, slack));
    return build(greatest(0, 1, (slack) => packed(widths(build(slack)), gap) <= area.width));
  });
  const heights = bands.map((band) => Math.max(...band.map((block) => block.height)));
  const fits =
    packed(heights, gap / 2) <= area.height &&
    bands.every((band) => packed(widths(band), gap) <= area.width);

  const place = () => {
    const widest = Math.max(...bands.map((band) => balanced(widths(band), gap * 2)));
    const width = Math.min(area.width, Math.max(widest, SPAN.across * cardWidth));
    const tallest = Math.max(balanced(heights, gap), SPAN.down * CARD_RATIO * cardWidth);
    const height = Math.min(area.height, tallest);
    const [left, top] = [area.x + (area.width - width) / 2, area.y + (area.height - height) / 2];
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
  return { fits, place };
}
