/** A zone's block: room for its cards, then its caption and its buttons. */

import type { ZoneView } from "../../transport/messages.ts";
import { cardButtons, zoneButtons } from "../offers.ts";
import { type Block, column, flow, padded, piece, row } from "./blocks.ts";
import { badge, button, buttonHeight, label } from "./lettering.ts";
import { CARD_RATIO, isNarrow, isShort, isSmall, type Scene, type Spot } from "./plan.ts";
import { seating } from "./seating.ts";

/** Lengths in card widths. */
export const LINE_STEP = 0.55;
export const FAN_MARGIN = 0.1;
export const FAN_DROP = 0.1;
export const LIFT = 0.13;
const INDEX_STRIP = 0.27;

export const BUTTON_GAP = 5;

export function capacityOf(scene: Scene, zone: ZoneView): number {
  return Math.max(scene.capacity.get(zone.id) ?? 0, zone.count);
}

function showsFaces(scene: Scene, zone: ZoneView): boolean {
  const owned = zone.owner !== null && zone.owner === scene.view.seat;
  return zone.visibility === "public" || (zone.visibility === "owner" && owned);
}

/** The closest and the most comfortable distance between neighbours, in card widths. */
function steps(scene: Scene, zone: ZoneView, perLine: number): [number, number] {
  if (zone.layout === "pile") return [0, 0];
  const sideBySide = zone.owner === null && perLine <= 5;
  if (showsFaces(scene, zone)) return sideBySide ? [0.45, 1.07] : [INDEX_STRIP, 0.56];
  return [Math.min(0.12, 1.4 / perLine), Math.min(0.3, 5 / perLine)];
}

function linesFor(scene: Scene, zone: ZoneView, count: number): number {
  if (zone.layout === "pile" || !showsFaces(scene, zone)) return 1;
  const longest = Math.max(isNarrow(scene) ? 15 : 26, Math.sqrt(count * 3));
  return Math.ceil(count / longest);
}

/** A phone on its side has width to spare and no height, so captions go beside their cards. */
function isSideways(scene: Scene): boolean {
  return isShort(scene) && !isNarrow(scene);
}

/** Where height is scarce, a seat's only spread goes by the name on the seat's plate. */
function needsLabel(scene: Scene, zone: ZoneView): boolean {
  if (!isShort(scene) || zone.owner === null || zone.layout === "pile") return true;
  return scene.view.zones.some(
    (other) => other !== zone && other.owner === zone.owner && other.layout === "spread",
  );
}

/** `slack` runs from 0, with spreads at their tightest, to 1. */
export function zoneBlock(
  scene: Scene,
  zone: ZoneView,
  cardWidth: number,
  turn: Spot["turn"],
  slack: number,
): Block {
  const count = Math.max(1, capacityOf(scene, zone));
  const lines = linesFor(scene, zone, count);
  const perLine = Math.ceil(count / lines);
  const [tight, loose] = steps(scene, zone, perLine);

  const buttons = turn === 0 && lines === 1 ? cardButtons(scene.view, zone) : [];
  const wanted = Math.max(0, ...buttons.flat().map((offer) => button(scene, offer, 160).width));
  const single = zone.layout === "pile" || perLine === 1;
  const looseStep = single ? 0 : Math.max(loose * cardWidth, wanted && wanted + BUTTON_GAP);
  const step = looseStep * slack + tight * cardWidth * (1 - slack);
  const buttonWidth = single || step >= wanted + 1 ? wanted : 0;
  const buttonRows = buttonWidth ? Math.max(...buttons.map((offers) => offers.length)) : 0;

  const held = zone.owner !== null && zone.visibility === "owner" && !single;
  const fanned = held && lines === 1 && !buttonWidth;
  const length =
    Math.max(cardWidth, buttonWidth) +
    (perLine - 1) * step +
    (fanned ? 2 * FAN_MARGIN * cardWidth : 0);
  const depth = cardWidth * (CARD_RATIO + (lines - 1) * LINE_STEP + (fanned ? FAN_DROP : 0));
  const [width, height] = turn === 0 ? [length, depth] : [depth, length];
  const spot: Spot = {
    zone,
    cardWidth,
    turn,
    looseStep,
    lines,
    led: turn !== 0 || (isSideways(scene) && needsLabel(scene, zone)),
    fan: !fanned ? 0 : turn === 0 && seating(scene.view).top.includes(zone.owner) ? -1 : 1,
    buttonWidth,
    buttonHeight: buttonHeight(scene),
  };
  const cards = piece(`zone:${zone.id}`, width, height, { kind: "zone", spot });

  // Playable cards rise out of a hand, and a pile grows upward.
  const headroom = turn === 0 && held && showsFaces(scene, zone) ? LIFT * cardWidth : 3;
  const raised = padded(cards, { height: height + headroom }, 0.5, 1);
  const footroom = buttonRows * (spot.buttonHeight + BUTTON_GAP);
  return captioned(scene, spot, padded(raised, { height: raised.height + footroom }, 0.5, 0));
}

function captioned(scene: Scene, { zone, turn }: Spot, cards: Block): Block {
  const aside = turn === 0 && isSideways(scene);
  const limit = aside ? 110 : Math.max(cards.width + 8, isSmall(scene) ? 68 : 130);
  const words = [
    label(scene, zone.id, needsLabel(scene, zone) ? zone.label : "", limit),
    badge(scene, `zone:${zone.id}`, zone.badge, limit),
  ];
  const buttonLimit = Math.max(cards.width, isSmall(scene) ? 130 : 220);
  const buttons = flow(
    zoneButtons(scene.view, zone.id).map((offer) => button(scene, offer, buttonLimit)),
    buttonLimit,
    BUTTON_GAP,
  );
  if (aside) return row([column(words, 3, 1), cards, buttons], 10);
  const caption = flow(words, limit, 4);
  return column(turn === 0 ? [cards, caption, buttons] : [caption, cards, buttons], turn ? 2 : 6);
}

export function rowsOf(zones: readonly ZoneView[]): ZoneView[][] {
  const numbers = [...new Set(zones.map((zone) => zone.row))].sort((a, b) => a - b);
  return numbers.map((number) => zones.filter((zone) => zone.row === number));
}
