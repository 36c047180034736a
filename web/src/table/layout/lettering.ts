/** Blocks that hold text. Their font sizes and padding are those of the style sheets. */

import type { Badge, OfferView } from "../../transport/messages.ts";
import { offerId } from "../offers.ts";
import { seatMark } from "../seats.ts";
import { statusOf } from "../status.ts";
import { type Block, clamp, evenFlow, greatest, NOTHING, piece } from "./blocks.ts";
import { type Aid, isNarrow, isShort, isSmall, type PlateShape, type Scene } from "./plan.ts";

interface Type {
  readonly size: number;
  readonly leading: number;
  readonly padding: number;
  readonly mostLines: number;
}

const LABEL: Type = { size: 12, leading: 15, padding: 0, mostLines: 2 };
const BADGE: Type = { size: 12, leading: 15, padding: 8, mostLines: 4 };
const MARK: Type = { size: 12, leading: 14, padding: 6, mostLines: 4 };
const SMALL_MARK: Type = { size: 11, leading: 13, padding: 2, mostLines: 4 };
const BUTTON: Type = { size: 15, leading: 17, padding: 14, mostLines: 3 };
const SNUG_BUTTON: Type = { ...BUTTON, padding: 10 };
const CARD_BUTTON: Type = { size: 14, leading: 15, padding: 5, mostLines: 3 };
const STATUS: Type = { size: 15, leading: 19, padding: 0, mostLines: 6 };
const LARGE_STATUS: Type = { ...STATUS, size: 18, leading: 24 };
const VERDICT: Type = { size: 28, leading: 32, padding: 8, mostLines: 3 };

/** Browsers round glyph widths differently from a canvas. */
const ALLOWANCE = 3;
/** A label that needs more width than this is broken or cut. */
const WIDEST_BUTTON = 170;
const LEAST_CARD_BUTTON = { width: 40, height: 34 };
/** On the screen, however far the table is shrunk, a button below a card is at least this large. */
const FINGERTIP = 25;

function wrap(scene: Scene, text: string, type: Type, limit: number): [number, number] {
  const room = Math.max(limit - 2 * type.padding - ALLOWANCE, type.size);
  const space = scene.measure(" ", type.size);
  let [lines, widest] = [0, 0];
  for (const paragraph of text.split("\n", type.mostLines)) {
    let used = -space;
    lines++;
    for (const word of paragraph.split(" ", 200)) {
      const width = scene.measure(word, type.size);
      if (used > 0 && used + space + width > room) [lines, used] = [lines + 1, -space];
      used += space + width;
      widest = Math.max(widest, Math.min(used, room));
      if (used > room) [lines, used] = [lines + Math.floor(used / room), used % room];
    }
  }
  const width = Math.ceil(widest + 2 * type.padding + ALLOWANCE);
  return [Math.min(width, limit), Math.min(lines, type.mostLines) * type.leading];
}

/** The least width at which the text takes no more than so many lines, with no word broken. */
function narrowest(scene: Scene, text: string, type: Type, lines: number): number {
  const widthOf = (words: string) => wrap(scene, words, type, WIDEST_BUTTON)[0];
  const longestWord = Math.max(...text.split(/\s/, 200).map(widthOf));
  const uncut = { ...type, mostLines: lines + 1 };
  const spare = greatest(0, WIDEST_BUTTON - longestWord, (spare) => {
    return wrap(scene, text, uncut, WIDEST_BUTTON - spare)[1] <= lines * type.leading;
  });
  return wrap(scene, text, type, WIDEST_BUTTON - spare)[0];
}

export function label(scene: Scene, zone: string, text: string, limit: number): Block {
  if (!text) return NOTHING;
  return piece(`label:${zone}`, ...wrap(scene, text, LABEL, limit), { kind: "label", text });
}

export function badge(scene: Scene, of: string, shown: Badge | null, limit: number): Block {
  if (!shown) return NOTHING;
  const [width, height] = wrap(scene, shown.text, BADGE, limit);
  return piece(`badge:${of}`, width, height + 6, { kind: "badge", badge: shown });
}

export function buttonHeight(scene: Scene): number {
  return isShort(scene) ? 38 : 44;
}

function buttonSize(scene: Scene, text: string, limit: number): [number, number] {
  const [width, height] = wrap(scene, text, isSmall(scene) ? SNUG_BUTTON : BUTTON, limit);
  const least = Math.min(limit, isSmall(scene) ? 64 : 84);
  return [Math.max(width, least), Math.max(height + 10, buttonHeight(scene))];
}

export function button(
  scene: Scene,
  offer: OfferView,
  limit: number,
  least = { width: 0, height: 0 },
): Block {
  const [width, height] = buttonSize(scene, offer.label, limit);
  const size = [Math.max(width, least.width), Math.max(height, least.height)] as const;
  return piece(`button:${offerId(offer)}`, ...size, { kind: "button", offer });
}

/** Buttons that sit together and wrap. One overruns the limit sooner than lose part of its label. */
export function buttons(scene: Scene, offers: readonly OfferView[], limit: number, gap = 8): Block {
  const type = isSmall(scene) ? SNUG_BUTTON : BUTTON;
  const room = ({ label }: OfferView) =>
    limit < WIDEST_BUTTON ? Math.max(limit, narrowest(scene, label, type, type.mostLines)) : limit;
  return evenFlow(
    offers.map((offer) => button(scene, offer, room(offer))),
    limit,
    gap,
  );
}

/** The widths of a button below a card at which all of these take one line, two and three. */
export function cardButtonWidths(scene: Scene, labels: readonly string[]): number[] {
  const widthIn = (lines: number) =>
    Math.max(
      LEAST_CARD_BUTTON.width,
      ...labels.map((text) => narrowest(scene, text, CARD_BUTTON, lines)),
    );
  return [...new Set([1, 2, 3].map(widthIn))];
}

export function cardButtonSize(scene: Scene, labels: readonly string[], width: number) {
  const heights = labels.map((text) => wrap(scene, text, CARD_BUTTON, width)[1] + 8);
  const least = FINGERTIP / (scene.zoom ?? 1);
  return {
    width: Math.max(width, least),
    height: Math.max(LEAST_CARD_BUTTON.height, least, ...heights),
  };
}

export function aid(scene: Scene, aid: Aid): Block {
  const side = isSmall(scene) ? 46 : 58;
  return piece(`aid:${aid}`, side, side, { kind: "aid", aid });
}

/** The button that takes the selected cards. It has room for a count, as in "2/3". */
export function confirm(scene: Scene, offer: OfferView, limit: number): Block {
  const size = buttonSize(scene, offer.pick ? `${offer.label} 00/00` : offer.label, limit);
  return piece(`confirm:${offerId(offer)}`, ...size, { kind: "confirm", offer });
}

export function again(scene: Scene, text: string, limit: number): Block {
  return piece("again", ...buttonSize(scene, text, limit), { kind: "again", text });
}

/** A plate is at least this wide, so that it keeps its size as its badge and score change. */
export function plateWidth(scene: Scene, shape: PlateShape): number {
  if (shape === "stacked") return 68;
  if (shape === "tight") return 92;
  const scored = scene.view.seats.some(({ score }) => score !== null);
  return isSmall(scene) ? (scored ? 132 : 118) : scored ? 184 : 156;
}

/** A plate of the least size, whatever it says. What is too long for it is cut. */
export function fixedPlate(scene: Scene, seat: number, shape: PlateShape): Block {
  const height = shape === "tight" ? 50 : isSmall(scene) ? 42 : 52;
  return piece(`plate:${seat}`, plateWidth(scene, shape), height, { kind: "plate", seat, shape });
}

export function plate(scene: Scene, seat: number, shape: PlateShape, limit: number): Block {
  const small = isSmall(scene);
  const stacked = shape === "stacked";
  // The avatar and the padding.
  const beside = stacked ? 4 : small ? 48 : 66;
  const mark = seatMark(scene.view, seat)?.text ?? "";
  const score = scene.view.seats[seat]?.score ?? null;
  const type = !small ? MARK : stacked ? SMALL_MARK : { ...SMALL_MARK, padding: 5 };
  const [markWidth, markHeight] = wrap(scene, mark, type, limit - beside);
  const nameWidth = scene.measure(scene.names[seat] ?? "", small ? 13 : 15) + ALLOWANCE;
  const scoreWidth = score === null ? 0 : scene.measure(String(score), small ? 15 : 19) + 10;
  const wanted = beside + Math.max(markWidth, nameWidth + scoreWidth);
  const width = Math.min(limit, clamp(Math.ceil(wanted), plateWidth(scene, shape), limit));
  const height = stacked
    ? 58 + (score === null ? 0 : 17) + (mark ? markHeight + 6 : 0)
    : markHeight + (small ? 29 : 38);
  return piece(`plate:${seat}`, width, height, { kind: "plate", seat, shape });
}

/** The status has this much room even when it is silent, so that the table keeps still. */
export function statusHeight(scene: Scene): number {
  if (isNarrow(scene)) return 2 * STATUS.leading;
  return (isShort(scene) ? STATUS : LARGE_STATUS).leading;
}

export function status(scene: Scene, limit: number): Block {
  const text = statusOf(scene.view);
  if (!text) return NOTHING;
  const size = wrap(scene, text, isSmall(scene) ? STATUS : LARGE_STATUS, limit);
  return piece("status", ...size, { kind: "status", text });
}

export function verdict(scene: Scene, text: string, limit: number): Block {
  return piece("verdict", ...wrap(scene, text, VERDICT, limit), { kind: "verdict", text });
}
