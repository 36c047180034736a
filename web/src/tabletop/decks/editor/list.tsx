/** The deck as a list, by kind of card. */

import { useEffect, useState } from "preact/hooks";
import { Cost, known, lookUp } from "../../cards/index.ts";
import { useEdition } from "../../cards/lookup.ts";
import {
  BOARD_NAMES,
  BOARDS,
  type Board,
  changed,
  type Deck,
  type Entry,
  entriesIn,
  entryKey,
  moved,
  OTHER,
  total,
} from "../deck.ts";
import { useMore } from "../more.tsx";
import type { Showing } from "../preview.tsx";
import "./list.css";

const UNKNOWN = "Not in the card database";
const ROWS_AT_A_TIME = 600;

interface Props {
  readonly deck: Deck;
  readonly edit: (change: (deck: Deck) => Deck) => void;
  readonly showing: Showing;
}

/** Draws again when every card of the deck has been looked up. */
function useLookedUp({ entries }: Deck): void {
  const [, setCards] = useState<unknown>();
  const edition = useEdition();
  useEffect(() => {
    void Promise.all(entries.map(({ name }) => lookUp(name))).then(setCards);
  }, [entries, edition]);
}

/** Creatures first, then spells and other permanents, then lands. */
const ROW_ORDER = [3, 2, 0, 1];

function groupsOf(entries: readonly Entry[]): [string, Entry[]][] {
  const groups = new Map<string, { order: number; entries: Entry[] }>();
  for (const entry of entries.toSorted((a, b) => a.name.localeCompare(b.name))) {
    const card = known(entry.name);
    const kind = card ? card.properties.maintype || "Other" : card === null ? UNKNOWN : "";
    const order = ROW_ORDER[card?.tableRow ?? -1] ?? ROW_ORDER.length;
    const group = groups.get(kind) ?? { order, entries: [] };
    group.entries.push(entry);
    groups.set(kind, group);
  }
  const sorted = [...groups].sort(([a, x], [b, y]) => x.order - y.order || a.localeCompare(b));
  return sorted.map(([kind, group]) => [kind, group.entries]);
}

export function DeckList(props: Props) {
  useLookedUp(props.deck);
  return (
    <>
      {BOARDS.map((board) => (
        <BoardList key={board} board={board} {...props} />
      ))}
    </>
  );
}

function BoardList({ board, deck, ...rest }: Props & { board: Board }) {
  const entries = entriesIn(deck, board);
  const { limit, more } = useMore(entries.length, ROWS_AT_A_TIME);
  return (
    <section class="deck-board" aria-label={BOARD_NAMES[board]}>
      <h2>
        {BOARD_NAMES[board]} <span>{total(entries)}</span>
      </h2>
      {entries.length === 0 && <p class="aside">No cards yet.</p>}
      <div class="deck-groups">
        {groupsOf(entries.slice(0, limit)).map(([kind, members]) => (
          <div key={kind}>
            <h3 class="deck-caption">
              {kind} <b>{total(members)}</b>
            </h3>
            <ul>
              {members.map((entry) => (
                <Row key={entryKey(entry)} entry={entry} other={OTHER[board]} {...rest} />
              ))}
            </ul>
          </div>
        ))}
      </div>
      {more}
    </section>
  );
}

function Row({
  entry,
  other,
  edit,
  showing,
}: Omit<Props, "deck"> & { entry: Entry; other: Board }) {
  const { name, count, set_code, provider_id } = entry;
  const action = (label: string, sign: string, change: (deck: Deck) => Deck) => (
    <button type="button" aria-label={label} title={label} onClick={() => edit(change)}>
      {sign}
    </button>
  );
  return (
    <li class="deck-row" {...showing(name, provider_id)}>
      {action(`Remove one ${name}`, "−", (deck) => changed(deck, entry, -1))}
      <b>{count}</b>
      {action(`Add one ${name}`, "+", (deck) => changed(deck, entry, 1))}
      <span class="deck-row-name">
        {name} {set_code && <small>{set_code}</small>}
      </span>
      <Cost cost={known(name)?.properties.manacost ?? ""} />
      {action(
        `Move one ${name} to the ${BOARD_NAMES[other].toLowerCase()}`,
        other === "side" ? "↓" : "↑",
        (deck) => moved(deck, entry, other),
      )}
    </li>
  );
}
