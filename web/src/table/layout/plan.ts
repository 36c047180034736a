/**
 * The layout is arithmetic, with no DOM in it. A `Scene` goes in and a `Plan` comes out: a box for
 * each plate, label, button and zone. Cards are then posed within their zone's box.
 */

import type { Badge, Marker, OfferView, Panel, View, ZoneView } from "../../transport/messages.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export type Aid = "undo" | "hint" | "skip";

/** Card widths: at the bottom, in the middle, and at the other seats. */
export interface Sizes {
  readonly near: number;
  readonly middle: number;
  readonly far: number;
}

export interface Scene {
  readonly view: View;
  readonly capacity: ReadonlyMap<string, number>;
  /** The zones that hold cards at this moment, and whether any of those is face up. */
  readonly holdings: ReadonlyMap<string, "backs" | "faces">;
  readonly names: readonly string[];
  readonly aids: readonly Aid[];
  /** How the game ended, and the label of the button that starts another, if one can. */
  readonly ending: { readonly verdict: string; readonly again: string | null } | null;
  readonly width: number;
  readonly height: number;
  /** Set when the scene is larger than the window and will be shrunk to it. */
  readonly zoom?: number;
  /** Whether seats' zones with buttons on their cards lie in the middle, for want of room. */
  readonly forward?: boolean;
  /** The zones whose cards' buttons cannot be fitted in at all. */
  readonly roomless?: readonly string[];
  /** Whether zones' own buttons stand beside their cards, for want of height. */
  readonly flattened?: boolean;
  /** The width of one line of the table's text at a font size. */
  readonly measure: (text: string, size: number) => number;
}

export interface CardButton {
  readonly offer: OfferView;
  readonly box: Box;
}

/** Where a zone's cards lie, and how. */
export interface Spot {
  readonly zone: ZoneView;
  readonly cardWidth: number;
  /** Degrees clockwise: the seats at the sides are turned to face the middle. */
  readonly turn: 0 | 90 | -90;
  /** The distance between neighbours in a spread that has room. */
  readonly looseStep: number;
  /** The most lines that a spread takes, and the most cards in each. */
  readonly lines: number;
  readonly perLine: number;
  /** A `rack` starts a line for each suit. A `hand` sinks to the foot of its box as it empties. */
  readonly form: "rack" | "hand" | "plain";
  /** Whether the caption stands at the start of the cards, which then keep close to it. */
  readonly led: boolean;
  /** A hand is fanned toward the middle: 1 bows it upward, -1 downward, 0 not at all. */
  readonly fan: -1 | 0 | 1;
  /** In a trick, where each seat's card lies, in card widths from the middle. */
  readonly bearings: readonly Point[];
  /** Whether the zone shows a count, and an outline when it is empty. */
  readonly counted: boolean;
  readonly outlined: boolean;
  /** Whether it bears its owner's name, since its place does not show whose it is. */
  readonly signed?: boolean;
  /** The buttons below each card, by key, measured from the middle of its foot on the screen. */
  readonly buttons: ReadonlyMap<string, readonly CardButton[]>;
  /** In a tray, the centre of each card within the box, by key and in the order shown. */
  readonly places?: ReadonlyMap<string, Point>;
}

/** A grid of values. A folded one has the second half of its rows beside the first. */
export interface Grid {
  readonly offer: OfferView;
  readonly title: string;
  /** Whether the title is drawn, as well as spoken. */
  readonly titled: boolean;
  readonly columns: number;
  readonly folded: boolean;
  /** The column and row of each value, counted from 1. */
  readonly cells: readonly (readonly [column: number, row: number])[];
  readonly cellHeight: number;
}

/**
 * A `stacked` plate has its avatar on top. A `raised` one lies over its seat's cards, and so does a
 * `tight` one, which has its score under its name.
 */
export type PlateShape = "plain" | "stacked" | "raised" | "tight";

export type Content =
  | { readonly kind: "zone"; readonly spot: Spot }
  | { readonly kind: "plate"; readonly seat: number; readonly shape: PlateShape }
  | { readonly kind: "button" | "confirm"; readonly offer: OfferView }
  | { readonly kind: "values"; readonly grid: Grid }
  | { readonly kind: "panel"; readonly panel: Panel }
  | { readonly kind: "badge"; readonly badge: Badge }
  | { readonly kind: "marker"; readonly marker: Marker }
  | { readonly kind: "rail" }
  | { readonly kind: "aid"; readonly aid: Aid }
  | { readonly kind: "label" | "status" | "verdict" | "again"; readonly text: string };

export type Piece = Content & { readonly id: string; readonly box: Box };

export interface Plan {
  readonly pieces: readonly Piece[];
  /** Below 1 when even the smallest cards would not fit, and the whole table is shrunk. */
  readonly zoom: number;
  /** Whether it was planned with the smaller text and gaps of a phone. */
  readonly small: boolean;
}

/** Something that has been tried for size, and can then be put on the table. */
export interface Attempt {
  readonly fits: boolean;
  place(): Piece[];
}

/** A card's height, in widths. */
export const CARD_RATIO = 1.4;

/** A card's size as it lies. */
export function onScreen({ cardWidth, turn }: Pick<Spot, "cardWidth" | "turn">) {
  const long = cardWidth * CARD_RATIO;
  return turn === 0 ? { width: cardWidth, height: long } : { width: long, height: cardWidth };
}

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

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}
