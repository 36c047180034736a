/** What the subjects of pictures share. Each is SVG about the origin, some 50 units across. */

import type { Dice } from "./dice.ts";

export interface Inks {
  readonly dark: string;
  readonly middle: string;
  readonly light: string;
  readonly shine: string;
}

/** `words` are the card's type and name, in lower case. */
export type Subject = (dice: Dice, inks: Inks, words: string) => string;

export function shape(fill: string, outline: string): string {
  return `<path fill='${fill}' d='${outline}Z'/>`;
}

export function disc(fill: string, radius: number, x = 0, y = 0): string {
  return `<circle fill='${fill}' r='${radius}' cx='${x}' cy='${y}'/>`;
}

/** The halves overlap a little, or a hairline would show between them. */
export function mirrored(half: string): string {
  return `${half}<g transform='translate(.15) scale(-1 1)'>${half}</g>`;
}

export function turned(degrees: number, content: string): string {
  return `<g transform='rotate(${degrees})'>${content}</g>`;
}
