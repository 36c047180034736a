/** Blocks that hold text. Their font sizes and padding are those of `pieces.css`. */

import type { Badge, OfferView } from "../../transport/messages.ts";
import { type Block, NOTHING, piece } from "./blocks.ts";
import { isShort, isSmall, type Scene } from "./plan.ts";

interface Type {
  readonly size: number;
  readonly leading: number;
  readonly padding: number;
  readonly mostLines: number;
}

const LABEL: Type = { size: 12, leading: 15, padding: 0, mostLines: 2 };
const BADGE: Type = { size: 12, leading: 15, padding: 8, mostLines: 4 };
const BUTTON: Type = { size: 15, leading: 17, padding: 14, mostLines: 3 };
const SNUG_BUTTON: Type = { ...BUTTON, padding: 10 };
const STATUS: Type = { size: 15, leading: 19, padding: 0, mostLines: 6 };
const LARGE_STATUS: Type = { ...STATUS, size: 18, leading: 24 };
const VERDICT: Type = { size: 28, leading: 32, padding: 8, mostLines: 3 };

/** Browsers round glyph widths differently from a canvas. */
const ALLOWANCE = 3;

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

export function button(scene: Scene, offer: OfferView, limit: number): Block {
  const size = buttonSize(scene, offer.label, limit);
  return piece(`button:${offer.action}`, ...size, { kind: "button", offer });
}

export function again(scene: Scene, text: string, limit: number): Block {
  return piece("again", ...buttonSize(scene, text, limit), { kind: "again", text });
}

export function plate(scene: Scene, seat: number, limit: number): Block {
  const width = Math.ceil(scene.measure(scene.names[seat] ?? "", 14)) + 46;
  return piece(`plate:${seat}`, Math.min(width, limit), 34, { kind: "plate", seat });
}

export function status(scene: Scene, limit: number): Block {
  const text = scene.view.status;
  if (!text) return NOTHING;
  const size = wrap(scene, text, isSmall(scene) ? STATUS : LARGE_STATUS, limit);
  return piece("status", ...size, { kind: "status", text });
}

export function verdict(scene: Scene, text: string, limit: number): Block {
  return piece("verdict", ...wrap(scene, text, VERDICT, limit), { kind: "verdict", text });
}
