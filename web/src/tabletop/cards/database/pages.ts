/**
 * A file's cards as they are stored: in pages, since IndexedDB's cost is mostly by the record,
 * with one index that says where each card is.
 */

import type { CardInfo, Relation } from "../card.ts";
import { searchLine } from "./query.ts";
import { detached, Unreadable } from "./reader.ts";

export const PAGE_CARDS = 64;
const MAX_LINKS = 200_000;
const MAX_LINKED_NAME = 255;

export interface Page {
  readonly number: number;
  /** Each as JSON, so that a look-up parses one card only. */
  readonly cards: readonly string[];
  /** What a search reads of each. */
  readonly lines: readonly string[];
}

export interface Index {
  /** In the file's order, so a name's place gives its page. */
  readonly names: readonly string[];
  /** A card's name, and a token that claims it with `reverse-related`. */
  readonly links: readonly (readonly [string, Relation])[];
  readonly sets: readonly (readonly [string, string])[];
}

export class Binder {
  tokens = 0;
  readonly names: string[] = [];
  readonly links: [string, Relation][] = [];
  private cards: string[] = [];
  private lines: string[] = [];
  private full: Page[] = [];
  private pages = 0;

  add(card: CardInfo): void {
    const name = detached(card.name);
    this.names.push(name);
    if (card.token) this.tokens++;
    for (const link of card.reverseRelated) {
      if (link.name.length > MAX_LINKED_NAME) continue;
      if (this.links.push([detached(link.name), { ...link, name }]) > MAX_LINKS) {
        throw new Unreadable(`over ${MAX_LINKS.toLocaleString("en")} reverse-related links`);
      }
    }
    this.lines.push(searchLine(card));
    if (this.cards.push(JSON.stringify(card)) === PAGE_CARDS) this.turn();
  }

  /** The pages filled since the last call. The `last` call gives the unfilled one too. */
  take(last = false): Page[] {
    if (last && this.cards.length > 0) this.turn();
    return this.full.splice(0);
  }

  private turn(): void {
    this.full.push({ number: this.pages++, cards: this.cards, lines: this.lines });
    this.cards = [];
    this.lines = [];
  }
}
