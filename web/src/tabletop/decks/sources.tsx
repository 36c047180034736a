/** Everywhere that a deck can come from. */

import { useState } from "preact/hooks";
import { useFetched } from "../../account/fetched.ts";
import type { Errand } from "../../forms/errand.ts";
import { Trouble } from "../../forms/trouble.tsx";
import type { Failure } from "../../transport/request.ts";
import { CardFace } from "../cards/index.ts";
import { SAMPLE_DECKS } from "../cards/sample/decks.ts";
import {
  deleteStored,
  type Reading,
  readDeck,
  readStored,
  storedDecks,
  writeDeck,
} from "./calls.ts";
import { sizeOf, titleOf } from "./deck.ts";
import { FileButton } from "./file-button.tsx";
import { type Purpose, recall } from "./memory.ts";
import { Pasting } from "./pasting.tsx";
import { Stored } from "./stored.tsx";
import "./sources.css";

const SLOT_NAMES: Readonly<Record<Purpose, string>> = {
  "last-deck": "Last played",
  "deck-draft": "In the editor",
};

interface Props {
  readonly errand: Errand;
  /** Called only with a deck that could be read. */
  readonly onOpen: (reading: Reading, stored: number | null) => Promise<unknown> | unknown;
  /** Which of the browser's own decks to offer. */
  readonly slots: readonly Purpose[];
  /** The .cod text of the deck in use. */
  readonly current?: string | null;
  readonly disabled?: boolean;
  /** Stored decks can be deleted here. */
  readonly tidying?: boolean;
}

interface Offer {
  readonly name: string;
  readonly note: string;
  readonly banner: string;
  readonly text?: string;
  readonly read: () => Promise<Reading>;
}

function keptOffers(slots: readonly Purpose[]): Offer[] {
  return slots.flatMap((slot) => {
    const deck = recall(slot)?.deck;
    const first = deck?.entries[0];
    if (!deck || !first) return [];
    const note = `${SLOT_NAMES[slot]} · ${sizeOf(deck)}`;
    const banner = deck.banner_card || first.name;
    return [{ name: titleOf(deck), note, banner, read: () => writeDeck(deck) }];
  });
}

const SAMPLES = SAMPLE_DECKS.map(
  ({ name, summary, banner, text }): Offer => ({
    name,
    note: `Sample · ${summary}`,
    banner,
    text,
    read: () => readDeck(text),
  }),
);

export function DeckSources({ errand, onOpen, slots, current, disabled, tidying }: Props) {
  const [offers] = useState(() => [...keptOffers(slots), ...SAMPLES]);
  const [pasting, setPasting] = useState(false);
  const { value: stored, setValue: setStored, failure } = useFetched(storedDecks);
  const open = (read: () => Promise<Reading>, id: number | null = null) =>
    errand.run(async () => onOpen(await read(), id));
  const paste = async (text: string, onFailure: (failure: Failure) => void) => {
    const read = () =>
      readDeck(text).catch((caught: Failure) => {
        onFailure(caught);
        throw caught;
      });
    if (await open(read)) setPasting(false);
  };
  const remove = (id: number) =>
    errand.run(async () => {
      await deleteStored(id);
      setStored(await storedDecks());
    });
  return (
    <div class="deck-sources" aria-busy={errand.busy}>
      <ul class="deck-offers">
        {offers.map(({ name, note, banner, text, read }) => (
          <li key={note}>
            <button
              type="button"
              aria-current={text !== undefined && text === current}
              disabled={disabled}
              onClick={() => open(read)}
            >
              <CardFace name={banner} />
              <strong>{name}</strong>
              <span class="aside">{note}</span>
            </button>
          </li>
        ))}
      </ul>
      {stored && stored.length > 0 && (
        <Stored
          decks={stored}
          disabled={disabled}
          onOpen={(id) => open(() => readStored(id), id)}
          onDelete={tidying ? remove : undefined}
        />
      )}
      {failure && <p class="aside">Your saved decks could not be listed. {failure.message}</p>}
      <div class="deck-buttons">
        <button
          type="button"
          class="button button-quiet"
          aria-expanded={pasting}
          disabled={disabled}
          onClick={() => setPasting(!pasting)}
        >
          Paste a list
        </button>
        <FileButton
          quiet
          disabled={disabled}
          onFiles={([file]) => open(() => readDeck(file ?? ""))}
        >
          Open a file
        </FileButton>
        <span class="aside">Or drop a .cod file or a text list here.</span>
      </div>
      {pasting && <Pasting onText={paste} disabled={disabled} />}
      <Trouble words={errand.failure?.message} />
    </div>
  );
}
