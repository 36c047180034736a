import type { ComponentChildren } from "preact";
import type { View } from "../../transport/messages.ts";
import { barButtons } from "../offers.ts";
import type { Take } from "./placing.ts";
import "./bar.css";

interface Props {
  readonly title: string;
  /** The address of the game's written rules, if it has any. */
  readonly guide: string | undefined;
  readonly view: View | undefined;
  readonly locked: boolean;
  readonly take: Take;
  /** The table's own buttons (last trick, scores, log): up to three icons, each 40px wide. */
  readonly tools?: ComponentChildren;
  readonly onNewGame: () => void;
}

/** The table's heading, with the way back to the gallery and on to another game. */
export function Bar({ title, guide, view, locked, take, tools, onNewGame }: Props) {
  return (
    <header class="bar">
      <a class="bar-home" href="/" title="All games">
        <span class="spoken">All games</span>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="m14.5 5-7 7 7 7" />
        </svg>
      </a>
      <div class="bar-heading">
        <h1>{title}</h1>
        {view?.badge && (
          <span
            class="badge"
            data-id="badge:table"
            data-color={view.badge.color}
            title={view.badge.text}
          >
            {view.badge.text}
          </span>
        )}
      </div>
      {(view ? barButtons(view) : []).map((offer) => (
        <button
          key={offer.action}
          type="button"
          class="bar-button"
          data-action={offer.action}
          aria-disabled={locked}
          onClick={(event) => take([{ offer, card: null }], event.currentTarget)}
        >
          {offer.label}
        </button>
      ))}
      {tools}
      {guide && (
        <a class="bar-button bar-guide" href={guide}>
          How to play
        </a>
      )}
      <button type="button" class="bar-button bar-new" onClick={onNewGame}>
        New game
      </button>
    </header>
  );
}
