/** The buttons round the board: the bar, the phases, and those by the hand. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../../../table/parts/icon.tsx";
import { PHASES, phaseName } from "../../state/names.ts";
import { cardsAt, nameOf } from "../../state/state.ts";
import {
  entriesOf,
  GAME_MENU,
  type Outline,
  PILES_MENU,
  perform,
  WHOLE_MENU,
  ZONE_MENUS,
} from "../actions/menus.ts";
import { ACTIONS } from "../actions/table.ts";
import { bindings, hintFor } from "../keys/bindings.ts";
import { type Box, boxStyle } from "../layout/geometry.ts";
import { plays, type Scope } from "../scope.ts";
import { useSignal } from "../signal.ts";
import "../../../table/parts/bar.css";
import "../../../table/parts/tools.css";
import "./controls.css";

const PHASE_ICONS = [
  "M5 5v5h5M5.5 10A7.5 7.5 0 1 1 6 16",
  "M7 4h10M7 20h10M8 4c0 5 8 11 8 16M16 4c0 5-8 11-8 16",
  "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1ZM12 9v6M9.5 12h5",
  "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM10 9.5 12.5 8v8",
  "M6 21V4M6 5h12l-3 4 3 4H6",
  "M20 4h-4l-8 9 3 3 9-8ZM5.5 11.5l7 7M8.5 15.5 4 20",
  "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6Z",
  "M13 3 5 14h6l-1 7 9-11h-6Z",
  "M4 12.5l5 5L20 7",
  "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.5 10a2.5 2.3 0 1 1 4.3 1.6L9.5 16h5",
  "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10Z",
];
const COMBAT = [4, 5, 6, 7, 8];
/** What a double click on a phase does as well. */
const PHASE_CHORES: Readonly<Record<number, string>> = { 0: "untapAll", 2: "draw" };

const MENUS: readonly [string, Outline][] = [
  ["Library", ZONE_MENUS.deck],
  ["Hand", ZONE_MENUS.hand],
  ["Piles", PILES_MENU],
  ["Table", ZONE_MENUS.table],
  ["Game", GAME_MENU],
];

function useTitle(): (id: string, label?: string) => string {
  const changes = useSignal(bindings);
  return (id, label = ACTIONS.get(id)?.label ?? "") => {
    const hint = hintFor(changes, id);
    return hint ? `${label} (${hint})` : label;
  };
}

function turnWords({ state, you }: Scope): string {
  if (!state.started) return "No game is running";
  const whose = state.activePlayer === you ? "Your" : `${nameOf(state, state.activePlayer)}'s`;
  return `${whose} turn · ${phaseName(state.phase)}${state.reversed ? " · reversed order" : ""}`;
}

/** How many remarks have come since the log was last in sight, where it has to be opened. */
function useUnread({ state, desk }: Scope): number {
  const latest = state.log.at(-1)?.key ?? 0;
  const read = useRef(latest);
  if (desk.logOpen || read.current > latest) read.current = latest;
  return state.log.filter(({ key, tone }) => tone === "chat" && key > read.current).length;
}

export function TopBar({
  scope,
  title,
  tools,
}: {
  scope: Scope;
  title: string;
  tools: ComponentChildren;
}) {
  const { state, desk, you } = scope;
  const unread = useUnread(scope);
  const open =
    (name: string, outline: Outline) =>
    ({ currentTarget }: { currentTarget: HTMLElement }) => {
      const { left: x, bottom } = currentTarget.getBoundingClientRect();
      scope.change({
        menu: {
          at: { x, y: bottom - 2 },
          title: name,
          untitled: true,
          entries: entriesOf({ ...scope, cards: [] }, outline),
        },
      });
    };
  return (
    <header class="bar tt-bar">
      <a class="bar-icon" href="/" title="All games">
        <span class="spoken">All games</span>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="m14.5 5-7 7 7 7" />
        </svg>
      </a>
      <div class="bar-heading">
        <h1>{title}</h1>
        <span class="tt-turn" role="status" data-mine={state.activePlayer === you}>
          {turnWords(scope)}
        </span>
      </div>
      {scope.judge && (
        <button
          type="button"
          class="bar-button tt-judge"
          aria-haspopup="menu"
          onClick={({ currentTarget }) => {
            const { left: x, bottom: y } = currentTarget.getBoundingClientRect();
            perform(scope, "actAs", { x, y });
          }}
        >
          Judge, as {nameOf(state, scope.player)}
        </button>
      )}
      {MENUS.filter(([name]) => name === "Game" || plays(scope)).map(([name, outline]) => (
        <button
          key={name}
          type="button"
          class="bar-button tt-bar-menu"
          aria-haspopup="menu"
          onClick={open(name, outline)}
        >
          {name}
        </button>
      ))}
      {tools}
      <button
        type="button"
        class="bar-icon tt-log-toggle"
        aria-label={unread ? `Log and chat, ${unread} unread` : "Log and chat"}
        aria-expanded={desk.logOpen}
        data-unread={unread > 0}
        onClick={() => scope.change({ logOpen: !desk.logOpen })}
      >
        <Icon name="chat" />
      </button>
      <button
        type="button"
        class="bar-icon tt-bar-fold"
        aria-label="Menu"
        aria-haspopup="menu"
        onClick={open("Menu", WHOLE_MENU)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 5v.01M12 12v.01M12 19v.01" stroke-width="3.6" />
        </svg>
      </button>
    </header>
  );
}

export function Phases({ scope }: { scope: Scope }) {
  const titled = useTitle();
  const usable = scope.judge || plays(scope);
  return (
    <nav class="tt-phases" aria-label="Phases" data-mine={scope.state.activePlayer === scope.you}>
      {PHASES.map((name, phase) => {
        const chore = PHASE_CHORES[phase];
        const current = scope.state.phase === phase;
        return (
          <button
            key={name}
            type="button"
            title={titled(`phase${phase}`, name)}
            disabled={!usable}
            aria-current={current ? "step" : undefined}
            data-combat={COMBAT.includes(phase)}
            onClick={({ detail }) =>
              detail === 2 && chore
                ? perform(scope, chore)
                : current || perform(scope, `phase${phase}`)
            }
          >
            <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
              <path d={PHASE_ICONS[phase]} />
            </svg>
            <span>{name}</span>
          </button>
        );
      })}
    </nav>
  );
}

export function Dock({ scope, box }: { scope: Scope; box: Box }) {
  const titled = useTitle();
  const { state, player } = scope;
  const button = (id: string, label: string, main = false) => (
    <button
      key={id}
      type="button"
      class={main ? "button" : undefined}
      title={titled(id)}
      onClick={() => perform(scope, id)}
    >
      {label}
    </button>
  );
  const opening = ["hand", "table", "stack", "grave"] as const;
  const undealt = opening.every((zone) => cardsAt(state, { player, zone }).length === 0);
  return (
    <div class="tt-dock" style={boxStyle(box)}>
      {plays(scope)
        ? [
            undealt ? button("mulligan", "Deal hand", true) : button("untapAll", "Untap all"),
            button("draw", "Draw"),
            button("token", "Token"),
            button("dice", "Dice"),
            button("pass", "Pass turn", state.activePlayer === player && !undealt),
          ]
        : button("unconcede", "Return to the game", true)}
    </div>
  );
}
