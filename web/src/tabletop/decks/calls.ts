/** The server's calls for decks. Each rejects with a `Failure`. */

import { asJson, ask, Failure, request } from "../../transport/request.ts";
import { correctName } from "../cards/lookup.ts";
import type { Deck } from "./deck.ts";

const MAX_DECK_BYTES = 2_097_151;

export interface Reading {
  readonly deck: Deck;
  /** Its names are to be taken as they are, as those of a .cod file are. */
  readonly literal: boolean;
  readonly hash: string;
  readonly cod: string;
  readonly text: string;
  /** Names that `text` would not give back exactly. */
  readonly altered: readonly string[];
}

export interface StoredDeck {
  readonly id: number;
  readonly name: string;
  /** Seconds since 1970. */
  readonly saved: number;
}

function call<Answer>(path: string, details?: RequestInit): Promise<Answer> {
  return ask(`/api/decks${path}`, details);
}

export function writeDeck(deck: Deck): Promise<Reading> {
  return call("/write", asJson(deck));
}

/** A text list's names are put as the card database spells them. A file may lend its own name. */
export async function readDeck(source: string | File): Promise<Reading> {
  if (source instanceof File && source.size > MAX_DECK_BYTES) {
    const limit = MAX_DECK_BYTES.toLocaleString("en");
    throw new Failure(`The deck is larger than ${limit} bytes.`, 413);
  }
  const reading = await call<Reading>("/read", { method: "POST", body: source });
  const { deck, literal } = reading;
  const name = deck.name || (source instanceof File ? source.name.replace(/\.\w+$/, "") : "");
  if (literal && name === deck.name) return reading;
  const corrected = deck.entries.map(async (entry) => ({
    ...entry,
    name: literal ? entry.name : await correctName(entry.name),
  }));
  return writeDeck({ ...deck, name, entries: await Promise.all(corrected) });
}

/** Null for a guest. */
export async function storedDecks(): Promise<StoredDeck[] | null> {
  return (await call<{ decks: StoredDeck[] | null }>("")).decks;
}

export async function readStored(id: number): Promise<Reading> {
  return readDeck((await call<{ cod: string }>(`/${id}`)).cod);
}

/** As a new deck if `id` is null. */
export function storeDeck(cod: string, id: number | null): Promise<StoredDeck> {
  const [path, method] = id === null ? ["", "POST"] : [`/${id}`, "PUT"];
  return call(path, { method, body: cod });
}

export async function deleteStored(id: number): Promise<void> {
  await request(`/api/decks/${id}`, { method: "DELETE" });
}
