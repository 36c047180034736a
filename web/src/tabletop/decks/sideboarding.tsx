/** The chosen deck as cards, which are moved between main and side to make a plan. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { Trouble } from "../../forms/trouble.tsx";
import { CardFace } from "../cards/index.ts";
import { lookUp, useEdition } from "../cards/lookup.ts";
import { type Reading, readDeck } from "./calls.ts";
import {
  BOARD_NAMES,
  BOARDS,
  type Board,
  type Deck,
  entriesIn,
  OTHER,
  type PlanMove,
  planned,
  titleOf,
  total,
  withMove,
} from "./deck.ts";
import { useMore } from "./more.tsx";
import { type Showing, usePreview } from "./preview.tsx";
import "./sources.css";
import "./sideboarding.css";

const PILES_AT_A_TIME = 200;

interface Props {
  /** As .cod text. */
  readonly deck: string;
  readonly plan: readonly PlanMove[];
  readonly locked: boolean;
  /** Neither the lock nor the plan can be changed, as when the player is ready. */
  readonly disabled?: boolean;
  readonly onPlan: (plan: PlanMove[]) => void;
  readonly onLock: (locked: boolean) => void;
}

function useReading(cod: string) {
  const [answer, setAnswer] = useState<Reading | Error>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    const take = (outcome: Reading | Error) => wanted && setAnswer(outcome);
    setAnswer(undefined);
    readDeck(cod).then(take, take);
    return () => {
      wanted = false;
    };
  }, [cod, tries]);
  return { answer, retry: () => setTries(tries + 1) };
}

export function Sideboarding(props: Props) {
  const { answer, retry } = useReading(props.deck);
  if (answer === undefined) return <p class="aside sideboarding-wait">Laying out the deck…</p>;
  if (!(answer instanceof Error)) return <Boards {...props} reading={answer} />;
  return (
    <div class="deck-buttons">
      <Trouble words={answer.message} />
      <button type="button" class="button button-quiet" onClick={retry}>
        Try again
      </button>
    </div>
  );
}

function advice({ locked, disabled }: Props): string {
  if (disabled) return "The deck cannot be changed now.";
  if (locked) return "Unlock the sideboard to swap cards. The others will see that you did.";
  return "Choose a card to move one copy across. Locking puts every card back.";
}

/** Says why cards are bare. The link opens another tab, so that the player stays at the table. */
function Unknowns({ deck }: { deck: Deck }) {
  const edition = useEdition();
  const [count, setCount] = useState(0);
  useEffect(() => {
    let wanted = true;
    const names = new Set(
      BOARDS.flatMap((board) => entriesIn(deck, board).map(({ name }) => name)),
    );
    void Promise.all([...names].map(lookUp)).then(
      (cards) => wanted && setCount(cards.filter((card) => card === null).length),
    );
    return () => {
      wanted = false;
    };
  }, [deck, edition]);
  if (count === 0) return null;
  return (
    <p class="aside">
      {count === 1 ? "One card here has" : `${count} cards here have`} only a name, which is enough
      to play. For text and pictures,{" "}
      <a href="/decks#cards" target="_blank" rel="noopener">
        load a card database
      </a>
      .
    </p>
  );
}

function Boards(props: Props & { reading: Reading }) {
  const { reading, plan, locked, disabled, onPlan, onLock } = props;
  const { deck, hash } = reading;
  const { showing, preview } = usePreview();
  const played = useMemo(() => planned(deck, plan), [deck, plan]);
  const open = !locked && !disabled;
  const saved = deck.plans?.filter(({ moves }) => moves.length > 0) ?? [];
  return (
    <div class="sideboarding">
      <header>
        <div>
          <h3>
            {titleOf(deck)} <code class="deck-hash">{hash}</code>
          </h3>
          <p class="aside">{advice(props)}</p>
        </div>
        <div class="deck-buttons">
          {open &&
            saved.map(({ name, moves }, at) => (
              <button
                key={at}
                type="button"
                class="button button-quiet"
                onClick={() => onPlan([...moves])}
              >
                {name ? `Plan: ${name}` : "Saved plan"}
              </button>
            ))}
          {open && plan.length > 0 && (
            <button type="button" class="button button-quiet" onClick={() => onPlan([])}>
              Reset
            </button>
          )}
          <button
            type="button"
            class="button button-quiet"
            disabled={disabled}
            onClick={() => onLock(!locked)}
          >
            {locked ? "Unlock sideboard" : "Lock sideboard"}
          </button>
        </div>
      </header>
      {BOARDS.map((board) => (
        <Piles
          key={board}
          board={board}
          listed={deck}
          played={played}
          showing={showing}
          onMove={open ? (name) => onPlan(withMove(plan, name, board)) : undefined}
        />
      ))}
      <Unknowns deck={deck} />
      {preview}
    </div>
  );
}

interface Pile {
  readonly providerId: string;
  listed: number;
  played: number;
}

/** A pile that has been emptied keeps its place, so the next click does not hit another card. */
function pilesOf(board: Board, decks: { listed: Deck; played: Deck }): [string, Pile][] {
  const piles = new Map<string, Pile>();
  for (const when of ["listed", "played"] as const) {
    for (const { name, count, provider_id } of entriesIn(decks[when], board)) {
      const pile = piles.get(name) ?? { providerId: provider_id, listed: 0, played: 0 };
      pile[when] += count;
      piles.set(name, pile);
    }
  }
  return [...piles];
}

interface PilesProps {
  readonly board: Board;
  readonly listed: Deck;
  readonly played: Deck;
  readonly showing: Showing;
  readonly onMove?: (name: string) => void;
}

function Piles({ board, showing, onMove, ...decks }: PilesProps) {
  const piles = pilesOf(board, decks);
  const { limit, more } = useMore(piles.length, PILES_AT_A_TIME);
  const hint = onMove ? `: move one to the ${BOARD_NAMES[OTHER[board]].toLowerCase()}` : "";
  return (
    <section aria-label={BOARD_NAMES[board]}>
      <h4 class="deck-caption" aria-live="polite">
        {BOARD_NAMES[board]} <b>{total(entriesIn(decks.played, board))}</b>
      </h4>
      <ul class="deck-piles">
        {piles.slice(0, limit).map(([name, { providerId, listed, played }]) => (
          <li key={name} data-empty={played === 0}>
            <button
              type="button"
              aria-disabled={!onMove || played === 0}
              onClick={() => played > 0 && onMove?.(name)}
              {...showing(name, providerId)}
            >
              <CardFace name={name} providerId={providerId} />
              <span class="deck-spoken">{`${played} ${name}${played ? hint : ""}`}</span>
            </button>
            <span class="deck-pile-count" aria-hidden="true">
              ×{played}
              {played !== listed && (
                <i data-more={played > listed}>
                  {played > listed ? "+" : "−"}
                  {Math.abs(played - listed)}
                </i>
              )}
            </span>
          </li>
        ))}
      </ul>
      {piles.length === 0 && <p class="aside">No cards.</p>}
      {more}
    </section>
  );
}
