/** Searching the card database, and adding what is found. */

import { useEffect, useState } from "preact/hooks";
import { CardFace } from "../../cards/index.ts";
import { searchNames, useEdition } from "../../cards/lookup.ts";
import { BOARD_NAMES, BOARDS, type Board, type Deck } from "../deck.ts";
import { useMore } from "../more.tsx";
import type { Showing } from "../preview.tsx";
import "./finder.css";

const CARDS_AT_A_TIME = 48;
const SETTLE_MS = 120;
const MAX_NAME = 63;

interface Props {
  readonly deck: Deck;
  readonly onAdd: (name: string, board: Board) => void;
  readonly showing: Showing;
}

/** Tokens belong in no deck, so they are left out unless they are asked for. */
function found(query: string): Promise<string[]> {
  return searchNames(/\bis:/i.test(query) ? query : `is:card ${query}`).catch(() => []);
}

function useFound(query: string): string[] | undefined {
  const [names, setNames] = useState<string[]>();
  const edition = useEdition();
  useEffect(() => {
    let wanted = true;
    const ask = () => found(query).then((answer) => wanted && setNames(answer));
    const timer = setTimeout(ask, query ? SETTLE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query, edition]);
  return names;
}

export function Finder({ deck, onAdd, showing }: Props) {
  const [query, setQuery] = useState("");
  const [board, setBoard] = useState<Board>("main");
  const names = useFound(query);
  const { limit, more, reset } = useMore(names?.length ?? 0, CARDS_AT_A_TIME);
  const typed = query.trim();
  const addBest = async (event: Event) => {
    event.preventDefault();
    const [best] = typed ? await found(query) : [];
    if (best) onAdd(best, board);
  };
  const copies = (name: string) =>
    deck.entries.reduce((sum, e) => sum + (e.name === name && e.zone === board ? e.count : 0), 0);
  const unlisted =
    typed.length <= MAX_NAME &&
    /^[^:"]+$/.test(typed) &&
    names?.[0]?.toLowerCase() !== typed.toLowerCase();
  return (
    <section class="deck-finder decks-sheet" aria-label="Cards">
      <form onSubmit={addBest}>
        <input
          class="entry"
          type="search"
          aria-label="Search cards"
          placeholder="Search by name or text, t:land, c:red"
          spellcheck={false}
          onInput={(event) => {
            setQuery(event.currentTarget.value);
            reset();
          }}
        />
      </form>
      <div class="deck-finder-line">
        <p class="aside" role="status">
          {names && `${names.length.toLocaleString("en")} ${names.length === 1 ? "card" : "cards"}`}
        </p>
        <fieldset>
          <legend class="aside">Add to</legend>
          {BOARDS.map((each) => (
            <label key={each}>
              <input
                type="radio"
                name="board"
                checked={each === board}
                onChange={() => setBoard(each)}
              />
              {BOARD_NAMES[each]}
            </label>
          ))}
        </fieldset>
      </div>
      <div class="deck-found" key={names}>
        <ul>
          {names?.slice(0, limit).map((name) => (
            <li key={name}>
              <button type="button" onClick={() => onAdd(name, board)} {...showing(name)}>
                <CardFace name={name} />
                <span class="deck-spoken">Add {name}</span>
              </button>
              {copies(name) > 0 && <b aria-hidden="true">×{copies(name)}</b>}
            </li>
          ))}
        </ul>
        {more}
        {unlisted && (
          <button type="button" class="button button-quiet" onClick={() => onAdd(typed, board)}>
            Add “{typed}” as a card of your own
          </button>
        )}
      </div>
    </section>
  );
}
