/** A seat's block: its heading (plate, badge and buttons) and its rows of zones. */

import type { OfferView, ZoneView } from "../../transport/messages.ts";
import { headingButtons } from "../offers.ts";
import { type Block, column, flow, greatest, padded, row } from "./blocks.ts";
import { badge, button, buttonHeight, plate } from "./lettering.ts";
import { gapOf, isShort, isSmall, type Scene } from "./plan.ts";
import { capacityOf, rowsOf, zoneBlock } from "./zone.ts";

/** Card widths for a seat's hand, and for the piles and empty places beside it. */
export interface SeatSizes {
  readonly main: number;
  readonly minor: number;
}

/** Rows are aligned within at least this many card widths, so that alignment shows. */
const LEAST_SPAN = 5;
const WIDEST_SIDE_HEADING = 190;

function zonesOf(scene: Scene, seat: number): ZoneView[] {
  return scene.view.zones.filter((zone) => zone.owner === seat);
}

function alignment(zones: readonly ZoneView[]): number {
  const position = zones[0]?.position;
  return position === "left" ? 0 : position === "right" ? 1 : 0.5;
}

function heading(scene: Scene, seat: number, offers: readonly OfferView[], limit: number): Block {
  const shown = scene.view.seats[seat]?.badge ?? null;
  const name = flow(
    [plate(scene, seat, limit), badge(scene, `seat:${seat}`, shown, limit)],
    limit,
    4,
  );
  const buttons = flow(
    offers.map((offer) => button(scene, offer, limit)),
    limit,
    8,
  );
  return flow([name, buttons], limit, 12);
}

function uprightRows(scene: Scene, seat: number, sizes: SeatSizes, limit: number): Block {
  const zones = zonesOf(scene, seat);
  const isHand = (zone: ZoneView) => zone.layout === "spread" && capacityOf(scene, zone) > 0;
  const hasHand = zones.some(isHand);
  const cardWidth = (zone: ZoneView) => (isHand(zone) || !hasHand ? sizes.main : sizes.minor);
  const rows = rowsOf(zones).map((line) => {
    const build = (slack: number) =>
      row(
        line.map((zone) => zoneBlock(scene, zone, cardWidth(zone), 0, slack)),
        gapOf(scene) * (isShort(scene) ? 2.5 : 1.5),
        // Zones of one size share a top edge; a small pile stands level with the foot of a hand.
        line.every((zone) => isHand(zone) === line.some(isHand)) ? 0 : 1,
      );
    return { line, block: build(greatest(0, 1, (slack) => build(slack).width <= limit)) };
  });
  const width = Math.max(
    Math.min(limit, LEAST_SPAN * sizes.main),
    ...rows.map(({ block }) => block.width),
  );
  return column(
    rows.map(({ line, block }) => padded(block, { width }, alignment(line))),
    gapOf(scene) / 2,
  );
}

/** A seat at the top or the bottom, under its heading. */
export function uprightSeat(
  scene: Scene,
  seat: number,
  sizes: SeatSizes,
  limit: number,
  offers: readonly OfferView[],
): Block {
  const top = heading(scene, seat, offers, limit);
  // A seat that can be given buttons keeps their height, so that the table does not jump.
  const height = seat === scene.view.seat ? buttonHeight(scene) : 0;
  return column(
    [padded(top, { height }), uprightRows(scene, seat, sizes, limit)],
    gapOf(scene) / 2,
  );
}

/** An upright seat for a low window, with its heading at its left. */
export function lowSeat(
  scene: Scene,
  seat: number,
  sizes: SeatSizes,
  limit: number,
  offers: readonly OfferView[],
): Block {
  const side = heading(scene, seat, offers, Math.min(WIDEST_SIDE_HEADING, limit * 0.4));
  const gap = 2 * gapOf(scene);
  return row([side, uprightRows(scene, seat, sizes, limit - side.width - gap)], gap);
}

/** A seat at the left (turned by 90°) or the right (by -90°). Its text stays upright. */
export function turnedSeat(
  scene: Scene,
  seat: number,
  cardWidth: number,
  turn: 90 | -90,
  limit: number,
): Block {
  const gap = gapOf(scene);
  const top = heading(scene, seat, headingButtons(scene.view, seat), isSmall(scene) ? 104 : 170);
  const room = limit - top.height - gap;
  const columns = rowsOf(zonesOf(scene, seat)).map((line) => {
    const downward = turn === 90 ? line : line.toReversed();
    const build = (slack: number) =>
      column(
        downward.map((zone) => zoneBlock(scene, zone, cardWidth, turn, slack)),
        gap,
      );
    const align = turn === 90 ? alignment(line) : 1 - alignment(line);
    return { align, block: build(greatest(0, 1, (slack) => build(slack).height <= room)) };
  });
  const least = columns.length > 1 ? Math.min(room, LEAST_SPAN * cardWidth) : 0;
  const height = Math.max(least, ...columns.map(({ block }) => block.height));
  const aligned = columns.map(({ align, block }) => padded(block, { height }, 0.5, align));
  return column([top, row(turn === 90 ? aligned.toReversed() : aligned, gap)], gap);
}
