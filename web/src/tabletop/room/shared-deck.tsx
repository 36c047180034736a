/** Another player's deck, at a table whose deck lists are open. */

import { useEffect, useState } from "preact/hooks";
import { Trouble } from "../../forms/trouble.tsx";
import { readDeck } from "../decks/calls.ts";
import { BOARD_NAMES, BOARDS, type Deck, entriesIn, total } from "../decks/deck.ts";

export function SharedDeck({ cod }: { cod: string }) {
  const [deck, setDeck] = useState<Deck | Error | null>(null);
  useEffect(() => void readDeck(cod).then((reading) => setDeck(reading.deck), setDeck), [cod]);
  if (deck === null) return <p class="aside">Reading the deck…</p>;
  if (deck instanceof Error) return <Trouble words={deck.message} />;
  return BOARDS.map((board) => (
    <section key={board}>
      <h3>
        {BOARD_NAMES[board]} ({total(entriesIn(deck, board))})
      </h3>
      <ul class="parlour-list">
        {entriesIn(deck, board).map(({ name, count }, at) => (
          <li key={at}>
            <b>{count}</b> <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  ));
}
