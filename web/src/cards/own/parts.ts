/** Which of a card's properties goes where on its face. The columns are in docs/cards.md. */

import type { Face } from "../../transport/messages.ts";
import { SUIT_OUTLINES } from "../suits.ts";

export type Property = readonly [name: string, value: string];

/** A part that the card lacks is empty. */
export interface Parts {
  readonly title: string;
  readonly kind: string;
  readonly text: string;
  readonly colour: string;
  readonly symbol: string;
  readonly image: string;
  /** What a fanned hand leaves showing. */
  readonly corner: Property | null;
  /** Short properties, for the foot of the card. */
  readonly figures: readonly Property[];
  /** Longer ones, which follow the text. */
  readonly notes: readonly Property[];
}

const CORNERS = ["rank", "cost", "value", "number", "price", "points", "power", "strength"];
const LONGEST_CORNER = 3;
const LONGEST_FIGURE = 12;
const MOST_FIGURES = 6;

/** Whether a card says how it is to look, so that a suit and a rank do not settle that. */
export function isDesigned({ title, text, image }: Face): boolean {
  return Boolean(title || text || image);
}

const fitsCorner = (value = "") => value !== "" && [...value].length <= LONGEST_CORNER;

export function partsOf(face: Face): Parts {
  const left = new Map(Object.entries(face).filter(([, value]) => value.trim() !== ""));
  const take = (...names: (string | undefined)[]) => {
    const name = names.find((each) => left.has(each ?? "")) ?? "";
    const value = left.get(name) ?? "";
    left.delete(name);
    return value;
  };
  const cornerOf = (name: string | undefined): Property | null =>
    name === undefined ? null : [name, take(name)];

  const suit = take("suit");
  const named = take("title", "name");
  const written = take("text", "description");
  const colour = take("colour", "color") || suit;
  const symbol = take("symbol") || (SUIT_OUTLINES.has(suit) ? suit : "");
  const kind = take("kind", "type") || (symbol === suit ? "" : suit);
  const image = take("image");
  const usual = cornerOf(CORNERS.find((name) => fitsCorner(left.get(name))));

  const text = written.replace(/\{([^{}]+)\}/g, (whole, column: string) => {
    const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
    const name = Object.keys(face).find((each) => plain(each) === plain(column));
    if (name === undefined) return whole;
    left.delete(name);
    return face[name] ?? "";
  });

  const numeric = [...left].filter(([, value]) => fitsCorner(value) && /^[-+]?\d/.test(value));
  const corner = usual ?? (numeric.length === 1 ? cornerOf(numeric[0]?.[0]) : null);
  const title = named || take("rank") || (corner || text || image ? "" : take(...left.keys()));
  const others = [...left].filter(([, value]) => value !== "false");
  const figures = others
    .filter(([, value]) => [...value].length <= LONGEST_FIGURE)
    .slice(0, MOST_FIGURES);
  const notes = others.filter((other) => !figures.includes(other));
  return { title, kind, text, colour, symbol, image, corner, figures, notes };
}

/** A property that is simply true is its own name. */
export function inWords([name, value]: Property): string {
  return value === "true" ? name : `${name} ${value}`;
}
