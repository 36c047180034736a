import { useState } from "preact/hooks";
import type { StoredDeck } from "./calls.ts";
import { titleOf } from "./deck.ts";

const FILTERED_FROM = 9;

interface Props {
  readonly decks: readonly StoredDeck[];
  readonly disabled?: boolean;
  readonly onOpen: (id: number) => void;
  readonly onDelete?: (id: number) => void;
}

function day(seconds: number): string {
  return new Date(1000 * seconds).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** The account's decks. Deleting one takes two clicks. */
export function Stored({ decks, disabled, onOpen, onDelete }: Props) {
  const [sought, setSought] = useState("");
  const [doomed, setDoomed] = useState<number | null>(null);
  const shown = decks.filter((deck) => titleOf(deck).toLowerCase().includes(sought.toLowerCase()));
  return (
    <section class="deck-stored" aria-label="Saved in your account">
      <h3 class="deck-caption">Saved in your account</h3>
      {(decks.length >= FILTERED_FROM || sought) && (
        <input
          class="entry"
          type="search"
          aria-label="Find a saved deck"
          placeholder="Find a deck"
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      <ul>
        {shown.map((deck) => (
          <li key={deck.id}>
            <button type="button" disabled={disabled} onClick={() => onOpen(deck.id)}>
              <strong>{titleOf(deck)}</strong>
              <span class="aside">{day(deck.saved)}</span>
            </button>
            {onDelete && (
              <button
                type="button"
                class="deck-delete"
                aria-label={`${doomed === deck.id ? "Really delete" : "Delete"} ${titleOf(deck)}`}
                onClick={() => (doomed === deck.id ? onDelete(deck.id) : setDoomed(deck.id))}
                onBlur={() => setDoomed(null)}
              >
                {doomed === deck.id ? "Really delete" : "Delete"}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
