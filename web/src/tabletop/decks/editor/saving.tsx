import { useState } from "preact/hooks";
import { useFetched } from "../../../account/fetched.ts";
import type { Errand } from "../../../forms/errand.ts";
import type { Failure } from "../../../transport/request.ts";
import { storeDeck, storedDecks, writeDeck } from "../calls.ts";
import type { Deck } from "../deck.ts";
import type { Draft } from "./draft.ts";

/** The buttons that put the draft in the account. The draft is still there after signing in. */
export function Saving({ draft, errand }: { draft: Draft; errand: Errand }) {
  const { value: decks } = useFetched(storedDecks);
  const [saved, setSaved] = useState<Deck>();
  const { deck, stored } = draft;
  if (decks === null) {
    return (
      <a class="button" href="/account?next=/decks">
        Sign in to save
      </a>
    );
  }
  const save = (id: number | null) =>
    errand.run(async () => {
      const { cod } = await writeDeck(deck);
      const kept = await storeDeck(cod, id).catch((failure: Failure) => {
        // It has been deleted since it was opened, or was another account's.
        if (failure.status === 404) return storeDeck(cod, null);
        throw failure;
      });
      draft.storedAs(kept.id);
      setSaved(deck);
    });
  const disabled = deck.entries.length === 0;
  return (
    <>
      {stored !== null && (
        <button
          type="button"
          class="button button-quiet"
          disabled={disabled}
          onClick={() => save(null)}
        >
          Save a copy
        </button>
      )}
      <button type="button" class="button" disabled={disabled} onClick={() => save(stored)}>
        <span aria-live="polite">{saved === deck ? "Saved" : "Save to account"}</span>
      </button>
    </>
  );
}
