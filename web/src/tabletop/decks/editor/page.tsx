/** The page at /decks. */

import { useEffect, useState } from "preact/hooks";
import { Dialog, Scroller } from "../../../dialogs/dialog.tsx";
import { type Errand, useErrand } from "../../../forms/errand.ts";
import { Trouble } from "../../../forms/trouble.tsx";
import { useDrop } from "../../../transport/files.ts";
import { type Reading, readDeck, writeDeck } from "../calls.ts";
import { changed, EMPTY, entryFor } from "../deck.ts";
import { usePreview } from "../preview.tsx";
import { DeckSources } from "../sources.tsx";
import { CardFiles, useImporting } from "./card-files.tsx";
import { type Draft, useDraft, useWritten } from "./draft.ts";
import { Exporting } from "./exporting.tsx";
import { Finder } from "./finder.tsx";
import { DeckList } from "./list.tsx";
import { Saving } from "./saving.tsx";
import "./page.css";

const SNIFFED_BYTES = 16_384;

type Open = "sources" | "cards" | Reading | null;

async function isCardDatabase(file: File): Promise<boolean> {
  return (await file.slice(0, SNIFFED_BYTES).text()).includes("<cockatrice_carddatabase");
}

export function DecksPage() {
  const draft = useDraft();
  const [errand, opening] = [useErrand(), useErrand()];
  const importing = useImporting();
  const [open, setOpen] = useState<Open>(location.hash === "#cards" ? "cards" : null);
  const { showing, preview } = usePreview();
  const { deck, edit } = draft;
  const empty = deck.entries.length === 0;
  const close = () => {
    opening.forget();
    setOpen(null);
  };
  const take = (reading: Reading, stored: number | null) => {
    draft.open({ deck: reading.deck, stored });
    errand.forget();
    setOpen(null);
  };
  useEffect(() => {
    // The dialog may have been closed while the file was loading.
    if (importing.errand.failure) setOpen("cards");
  }, [importing.errand.failure]);
  useDrop(async (file, all) => {
    if (open === "cards" || (await isCardDatabase(file).catch(() => false))) {
      setOpen("cards");
      return importing.load(all);
    }
    const shown = open === "sources" || empty ? opening : errand;
    return shown.run(async () => take(await readDeck(file), null));
  });
  const sources = <DeckSources errand={opening} onOpen={take} slots={["last-deck"]} tidying />;
  return (
    <>
      <section class="deck-sheet decks-sheet" aria-label="Deck">
        <Heading draft={draft} errand={errand} onOpen={setOpen} />
        {empty ? (
          <div class="deck-start">
            <h2>Start a deck</h2>
            <p class="aside">Click cards to add them, or begin with a deck that you have.</p>
            {open !== "sources" && sources}
          </div>
        ) : (
          <DeckList deck={deck} edit={edit} showing={showing} />
        )}
      </section>
      <Finder
        deck={deck}
        showing={showing}
        onAdd={(name, board) =>
          edit((now) => {
            const listed = now.entries.find((each) => each.name === name && each.zone === board);
            return changed(now, listed ?? entryFor(name, board), 1);
          })
        }
      />
      {preview}
      {open === "sources" && (
        <Dialog title="Open a deck" onClose={close}>
          <Scroller label="Decks to open">{sources}</Scroller>
          <footer>
            <button type="button" class="button button-quiet" onClick={close}>
              Close
            </button>
          </footer>
        </Dialog>
      )}
      {open === "cards" && <CardFiles importing={importing} onClose={close} />}
      {open && typeof open === "object" && <Exporting reading={open} onClose={close} />}
    </>
  );
}

interface HeadingProps {
  readonly draft: Draft;
  readonly errand: Errand;
  readonly onOpen: (open: Open) => void;
}

function Heading({ draft, errand, onOpen }: HeadingProps) {
  const { deck, undo, unkept } = draft;
  const written = useWritten(deck);
  const empty = deck.entries.length === 0;
  const trouble = (errand.failure ?? (written instanceof Error ? written : null))?.message;
  const tool = (caption: string, act: (() => unknown) | null) => (
    <button type="button" class="button button-quiet" disabled={!act} onClick={() => act?.()}>
      {caption}
    </button>
  );
  const exporting = () => errand.run(async () => onOpen(await writeDeck(deck)));
  return (
    <header class="deck-heading">
      <div class="deck-title">
        <input
          aria-label="Deck name"
          placeholder="Untitled deck"
          maxLength={255}
          value={deck.name}
          onInput={({ currentTarget: { value: name } }) =>
            draft.edit((now) => ({ ...now, name }), "name")
          }
        />
        {written && !(written instanceof Error) && (
          <span class="aside" title="Other players see this, and can tell if the deck changes.">
            Hash <code class="deck-hash">{written.hash}</code>
          </span>
        )}
      </div>
      <div class="deck-buttons">
        {tool("New", empty && !deck.name ? null : () => draft.open({ deck: EMPTY, stored: null }))}
        {tool("Open", () => onOpen("sources"))}
        {tool("Undo", undo)}
        {tool("Export", empty ? null : exporting)}
        {tool("Card database", () => onOpen("cards"))}
        <span class="deck-gap" />
        <Saving draft={draft} errand={errand} />
      </div>
      {(trouble || unkept) && (
        <Trouble
          words={
            trouble || "This browser cannot keep the deck. Save or export it before you leave."
          }
        />
      )}
    </header>
  );
}
