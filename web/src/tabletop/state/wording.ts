/** Sentences whose cards and players stay apart from the text, to be drawn as links and names. */

import { ZONE_NAMES } from "./names.ts";
import {
  type Identity,
  type Line,
  nameOf,
  type Place,
  pieceAt,
  type TableState,
  type Words,
} from "./state.ts";

export type Sentence = Omit<Line, "key">;

const MOST_NAMED = 12;

export function say(texts: TemplateStringsArray, ...holes: (string | number | Words)[]): Words {
  return texts.flatMap((text, at) => {
    const hole = holes[at] ?? [];
    return [text, ...(typeof hole === "object" ? hole : [String(hole)])];
  });
}

export function plain(words: Words): string {
  return words
    .map((part) => (typeof part === "string" ? part : "card" in part ? part.card.name : part.name))
    .join("");
}

export const action = (words: Words): Sentence => ({ tone: "action", words });
export const detail = (words: Words): Sentence => ({ tone: "detail", words });

export function who(state: TableState, player: number): Words {
  return [{ player, name: nameOf(state, player) }];
}

export function cardWords(card: Identity | undefined, otherwise = "a card"): Words {
  return card?.name ? [{ card: { name: card.name, provider_id: card.provider_id } }] : [otherwise];
}

/** A face-down card is not named, even to a viewer who knows it. */
export function cardAt(state: TableState, place: Place, id: number): Words {
  const piece = pieceAt(state, place, id);
  return cardWords(piece, piece?.face_down ? "a face-down card" : "a card");
}

export function listed(cards: readonly Identity[]): Words {
  const rest = cards.length - MOST_NAMED;
  const items = cards.slice(0, MOST_NAMED).map((card) => cardWords(card));
  if (rest > 0) items.push([`${rest} more`]);
  const joint = (at: number) => (at === 0 ? "" : at === items.length - 1 ? " and " : ", ");
  return items.flatMap((item, at) => [joint(at), ...item]);
}

/** As the sentence's `subject` would have it: "their hand", "Bo's table", "the stack". */
export function zoneWords(state: TableState, { player, zone }: Place, subject: number): Words {
  const name = ZONE_NAMES[zone];
  if (player !== subject) return say`${who(state, player)}'s ${name}`;
  if (zone === "rfg") return [name];
  return [zone === "table" || zone === "stack" ? `the ${name}` : `their ${name}`];
}
