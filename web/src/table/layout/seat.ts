/** A seat's block: its heading (plate, pocket and buttons) and its rows of zones. */

import type { OfferView, ZoneView } from "../../transport/messages.ts";
import { headingButtons } from "../offers.ts";
import {
  type Block,
  column,
  flanked,
  flow,
  greatest,
  loosest,
  NOTHING,
  padded,
  row,
} from "./blocks.ts";
import { cardButtonCount } from "./card-buttons.ts";
import { buttonHeight, buttons, plate, plateWidth } from "./lettering.ts";
import { markers } from "./markers.ts";
import { gapOf, isNarrow, isShort, isSmall, type PlateShape, type Scene } from "./plan.ts";
import { capacityOf, captionOf, isPlayedByViewer, roleOf, showsFaces } from "./roles.ts";
import { rowsOf, zoneBlock } from "./zone.ts";

/** Card widths at a seat: for a hand that is read, for one that is not, and for anything else. */
export interface SeatSizes {
  readonly faces: number;
  readonly backs: number;
  readonly minor: number;
}

/** Rows are aligned within at least this many card widths, so that alignment shows. */
const LEAST_SPAN = 5;
/** The share of a face-down hand that lies behind the plate of a seat at the top. */
const TUCK = 0.42;
/** Room for a plate at the side with a badge of one line. */
const SIDE_PLATE = { narrow: 94, short: 42, large: 52 };
/** The most of a low seat's width that its plate's buttons take. */
const LOW_HEADING = 0.42;
/** The least card width at which a finger can pick one card from another seat's hand. */
const PLAYABLE = 55;

function zonesOf(scene: Scene, seat: number): ZoneView[] {
  return scene.view.zones.filter(
    (zone) => zone.owner === seat && ["hand", "row"].includes(roleOf(scene, zone)),
  );
}

function widthIn(scene: Scene, zone: ZoneView, sizes: SeatSizes): number {
  const isHeld = (each: ZoneView) => each.layout !== "pile" && capacityOf(scene, each) > 0;
  if (isHeld(zone) && zone.owner !== scene.view.seat && isPlayedByViewer(scene, zone)) {
    return Math.max(sizes.faces, PLAYABLE);
  }
  if (isHeld(zone)) return showsFaces(scene, zone) ? sizes.faces : sizes.backs;
  return zonesOf(scene, zone.owner ?? 0).some(isHeld) ? sizes.minor : sizes.faces;
}

function alignment(zones: readonly ZoneView[]): number {
  const position = zones[0]?.position;
  return position === "left" ? 0 : position === "right" ? 1 : 0.5;
}

export function pocketPiles(scene: Scene, seat: number): Block {
  const piles = scene.view.zones.filter(
    (zone) => zone.owner === seat && roleOf(scene, zone) === "pocket",
  );
  return row(
    piles.map((zone) => zoneBlock(scene, zone, isSmall(scene) ? 26 : 36, 0, 0)),
    gapOf(scene),
  );
}

function pocket(scene: Scene, seat: number): Block {
  return row([pocketPiles(scene, seat), markers(scene, seat, 0)], gapOf(scene));
}

function heading(
  scene: Scene,
  seat: number,
  shape: PlateShape,
  offers: readonly OfferView[],
  limit: number,
): Block {
  const gap = gapOf(scene) + 2;
  const crowded = limit < plateWidth(scene, shape) * 0.8;
  const name = plate(scene, seat, crowded ? "stacked" : shape, limit);
  const beside = row([pocket(scene, seat), buttons(scene, offers, limit)], gap);
  if (name.width + gap + beside.width <= limit) return flanked(NOTHING, name, beside, gap, limit);
  return flow([name, pocket(scene, seat), buttons(scene, offers, limit)], limit, gap);
}

export function uprightRows(scene: Scene, seat: number, sizes: SeatSizes, limit: number): Block {
  const rows = rowsOf(zonesOf(scene, seat)).map((line) => {
    const widths = line.map((zone) => widthIn(scene, zone, sizes));
    const build = (slack: number) =>
      row(
        line.map((zone, at) => zoneBlock(scene, zone, widths[at] ?? 0, 0, slack)),
        gapOf(scene) * (isShort(scene) ? 2.5 : 1.5),
        // Zones of one size share a top edge; a small pile stands level with the foot of a hand.
        new Set(widths).size === 1 ? 0 : 1,
      );
    return { line, block: loosest(build, (built) => built.width, limit) };
  });
  const aligned = rows.some(({ line }) => alignment(line) !== 0.5);
  const least = aligned ? Math.min(limit, LEAST_SPAN * sizes.faces) : 0;
  const width = Math.max(least, ...rows.map(({ block }) => block.width));
  return column(
    rows.map(({ line, block }) => padded(block, { width }, alignment(line))),
    gapOf(scene) / 2,
  );
}

export function holdsOnlyBacks(scene: Scene, seat: number): boolean {
  const [zone, ...others] = zonesOf(scene, seat);
  if (!zone || others.length > 0 || roleOf(scene, zone) !== "hand") return false;
  const offered =
    scene.view.offers.some(
      (offer) => offer.zone === zone.id || offer.cards?.includes(zone.cards[0]?.key ?? ""),
    ) || cardButtonCount(scene, zone) > 0;
  return !showsFaces(scene, zone) && !captionOf(scene, zone) && !zone.badge && !offered;
}

export interface Place {
  readonly seat: number;
  readonly sizes: SeatSizes;
  /** The buttons that stand by the plate. */
  readonly offers: readonly OfferView[];
  readonly limit: number;
}

/** A seat under its heading, which keeps `inset` clear at each end. */
export function uprightSeat(scene: Scene, { seat, sizes, offers, limit }: Place, inset = 0): Block {
  const top = heading(scene, seat, "plain", offers, limit - 2 * inset);
  return column([top, uprightRows(scene, seat, sizes, limit)], gapOf(scene) / 2);
}

/** A seat at the top. A face-down hand needs little room, and fans out from behind the plate. */
export function farSeat(scene: Scene, place: Place): Block {
  const { seat, sizes, offers, limit } = place;
  const width = plateWidth(scene, "raised");
  const beside = pocket(scene, seat).width + 2 * gapOf(scene);
  // Without room at both ends of the plate, the pocket would lie on the hand.
  const roomy = offers.length === 0 && width + 2 * beside <= limit;
  if (!roomy || !holdsOnlyBacks(scene, seat)) return uprightSeat(scene, place);
  const hand = uprightRows(scene, seat, sizes, width);
  return column([hand, heading(scene, seat, "raised", offers, limit)], -TUCK * hand.height);
}

/** A plate with its buttons above it: in one line if they are few, and otherwise in two. */
function lowHeading(scene: Scene, { seat, offers, limit }: Place): Block {
  const width = Math.min(plateWidth(scene, "plain"), limit * 0.4);
  const widest = Math.max(width, limit * LOW_HEADING);
  const within = (spare: number) => buttons(scene, offers, widest - spare, 4);
  const height = Math.max(within(0).height, offers.length > 2 ? 2 * buttonHeight(scene) + 4 : 0);
  const spare = greatest(0, widest - width, (spare) => within(spare).height <= height);
  return column([within(spare), plate(scene, seat, "plain", width)], 4);
}

/** An upright seat for a low window, with its plate at its left and its pocket at its right. */
export function lowSeat(scene: Scene, place: Place, inset = 0): Block {
  const { seat, sizes, limit } = place;
  const gap = 2 * gapOf(scene);
  const left = lowHeading(scene, place);
  const piles = pocket(scene, seat);
  const right = inset ? padded(piles, { width: piles.width + inset }, 0) : piles;
  const rows = uprightRows(scene, seat, sizes, limit - left.width - right.width - 2 * gap);
  return flanked(left, rows, right, gap, limit);
}

/** A seat at the left (turned by 90°) or the right (by -90°). Its text stays upright. */
export function turnedSeat(
  scene: Scene,
  seat: number,
  sizes: SeatSizes,
  turn: 90 | -90,
  limit: number,
): Block {
  const gap = gapOf(scene);
  const shape = isNarrow(scene) ? "stacked" : "plain";
  const width = plateWidth(scene, shape);
  const name = plate(scene, seat, shape, width);
  const piles = pocket(scene, seat);
  // A low window has room for the pocket only beside the hand.
  const above = isShort(scene) ? NOTHING : piles;
  const top = column(
    [
      above,
      padded(
        name,
        { height: SIDE_PLATE[isNarrow(scene) ? "narrow" : isShort(scene) ? "short" : "large"] },
        0.5,
        0,
      ),
      buttons(scene, headingButtons(scene.view, seat), Math.max(width, 104)),
    ],
    gap,
  );
  const room = limit - top.height - gap;
  const columns = rowsOf(zonesOf(scene, seat)).map((line) => {
    const downward = turn === 90 ? line : line.toReversed();
    const build = (slack: number) =>
      column(
        downward.map((zone) => zoneBlock(scene, zone, widthIn(scene, zone, sizes), turn, slack)),
        gap,
      );
    const align = turn === 90 ? alignment(line) : 1 - alignment(line);
    return { align, block: loosest(build, (built) => built.height, room) };
  });
  const least = columns.length > 1 ? Math.min(room, LEAST_SPAN * sizes.minor) : 0;
  const height = Math.max(least, ...columns.map(({ block }) => block.height));
  const outward = columns.map(({ align, block }) => padded(block, { height }, 0.5, align));
  if (above !== piles) outward.unshift(piles);
  return column([top, row(turn === 90 ? outward.toReversed() : outward, gap, 0)], gap);
}
