/**
 * The layout is arithmetic, with no DOM in it. A `Scene` goes in and a `Plan` comes out: a box for
 * each plate, label, button and zone. Cards are then posed within their zone's box.
 */

import type { Badge, OfferView, View, ZoneView } from "../../transport/messages.ts";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Scene {
  readonly view: View;
  readonly capacity: ReadonlyMap<string, number>;
  readonly names: readonly string[];
  /** How the game ended, and the label of the button that starts another. */
  readonly ending: { readonly verdict: string; readonly again: string } | null;
  readonly width: number;
  readonly height: number;
  /** Set when the scene is larger than the window and will be shrunk to it. */
  readonly zoom?: number;
  /** The width of one line of the table's text at a font size. */
  readonly measure: (text: string, size: number) => number;
}

/** Where a zone's cards lie, and how. */
export interface Spot {
  readonly zone: ZoneView;
  readonly cardWidth: number;
  /** Degrees clockwise: the seats at the sides are turned to face the middle. */
  readonly turn: 0 | 90 | -90;
  /** The distance between neighbours in a spread that has room. */
  readonly looseStep: number;
  readonly lines: number;
  /** Whether the caption stands at the start of the cards, which then keep close to it. */
  readonly led: boolean;
  /** A hand is fanned toward the middle: 1 bows it upward, -1 downward, 0 not at all. */
  readonly fan: -1 | 0 | 1;
  /** The width of a button below a card; 0 if there are none, or no room for them. */
  readonly buttonWidth: number;
  readonly buttonHeight: number;
}

export type Content =
  | { readonly kind: "zone"; readonly spot: Spot }
  | { readonly kind: "plate"; readonly seat: number }
  | { readonly kind: "button"; readonly offer: OfferView }
  | { readonly kind: "badge"; readonly badge: Badge }
  | { readonly kind: "label" | "status" | "verdict" | "again"; readonly text: string }
  | { readonly kind: "inlay" };

export type Piece = Content & { readonly id: string; readonly box: Box };

export interface Plan {
  readonly pieces: readonly Piece[];
  /** Below 1 when even the smallest cards would not fit, and the whole table is shrunk. */
  readonly zoom: number;
  /** Whether it was planned with the smaller text and gaps of a phone. */
  readonly small: boolean;
}

/** A card's height, in widths. */
export const CARD_RATIO = 1.4;

/** A phone on its side. */
export function isShort(scene: Scene): boolean {
  return scene.height * (scene.zoom ?? 1) < 480;
}

/** A phone held upright. */
export function isNarrow(scene: Scene): boolean {
  return scene.width * (scene.zoom ?? 1) < 640;
}

export function isSmall(scene: Scene): boolean {
  return isShort(scene) || isNarrow(scene);
}

export function gapOf(scene: Scene): number {
  return isSmall(scene) ? 6 : 14;
}
