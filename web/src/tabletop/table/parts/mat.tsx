/** One player's part of the board: their plate, counters and piles, and the cloth for their cards. */

import type { Color, Counter } from "../../../transport/tabletop-messages.ts";
import { capitalised, counted, counterName, ZONE_NAMES } from "../../state/names.ts";
import { placeKey } from "../../state/spots.ts";
import { type Holding, type Person, personOf, shownTop } from "../../state/state.ts";
import { LIFE, stepCounter } from "../actions/game.ts";
import type { Row } from "../layout/field.ts";
import { type Box, boxStyle } from "../layout/geometry.ts";
import type { Mat as Laid, Pile } from "../layout/seating.ts";
import { plays, type Scope } from "../scope.ts";
import "./mat.css";

const MANA = /^[wubrgx]$/;
const PILE_LABELS: Readonly<Record<string, string>> = { grave: "Grave", sb: "Side" };

export const cssColour = ({ r, g, b }: Color) => `rgb(${r} ${g} ${b})`;

/** A player's own colour, on their plate and in the log. */
export const hueOf = (player: number) => ({
  "--hue": (28 + player * 175 + Math.floor(player / 2) * 100) % 360,
});

function Chip({ player, counter }: { player: number; counter: Counter }) {
  const { id, name, count, counter_color } = counter;
  const label = `${capitalised(counterName(counter))}: ${count}`;
  const mana = MANA.test(name) ? name : undefined;
  return (
    <button
      type="button"
      class="tt-chip"
      tabIndex={-1}
      title={label}
      data-counter={`${player}:${id}`}
      data-mana={mana}
      data-zero={count === 0}
      data-count={count}
      data-initial={mana === "x" ? "C" : [...name].slice(0, mana ? 1 : 2).join("")}
      style={{ "--chip": mana ? undefined : cssColour(counter_color) }}
    >
      <span class="spoken">{label}</span>
    </button>
  );
}

function Plate({
  scope,
  person,
  box,
  offline,
}: {
  scope: Scope;
  person: Person;
  box: Box;
  offline: boolean;
}) {
  const { player_id: player, user_info, conceded, judge } = person.properties;
  const life = person.counters.find(({ id }) => id === LIFE);
  const active = scope.state.activePlayer === player;
  const remark = conceded ? "Conceded" : offline ? "Offline" : judge ? "Judge" : "";
  const stepper = (delta: number) =>
    plays(scope) && (
      <button
        type="button"
        class="tt-life-step"
        aria-label={`${user_info.name} ${delta < 0 ? "loses" : "gains"} 1 life`}
        onClick={() => stepCounter(scope, LIFE, delta)}
      >
        <svg viewBox="0 0 12 12" aria-hidden="true">
          <path d={delta < 0 ? "M2 6h8" : "M2 6h8M6 2v8"} />
        </svg>
      </button>
    );
  return (
    <div class="tt-plate" style={{ ...boxStyle(box), ...hueOf(player) }} data-active={active}>
      <button
        type="button"
        class="tt-name"
        data-plate={player}
        title={user_info.name}
        aria-haspopup="menu"
      >
        <bdi>{user_info.name}</bdi>
        {remark && <small>{remark}</small>}
        {active && <span class="spoken">, whose turn it is</span>}
      </button>
      {life && (
        <div class="tt-life">
          {stepper(-1)}
          <button
            type="button"
            class="tt-life-total"
            tabIndex={-1}
            data-counter={`${player}:${LIFE}`}
            data-low={life.count <= 5}
          >
            {life.count}
            <span class="spoken"> life</span>
          </button>
          {stepper(1)}
        </div>
      )}
    </div>
  );
}

function Heap({
  player,
  pile: { zone, box, card, tight },
  holding,
}: {
  player: number;
  pile: Pile;
  holding: Holding;
}) {
  const { length } = holding.cards;
  const name = capitalised(ZONE_NAMES[zone]);
  const top = shownTop(holding);
  const own = boxStyle({ ...card, x: card.x - box.x, y: card.y - box.y });
  return (
    <button
      type="button"
      class="tt-pile"
      style={boxStyle(box)}
      tabIndex={zone === "deck" ? 0 : -1}
      title={name}
      data-pile={placeKey({ player, zone })}
      data-shown={top !== undefined}
      data-empty={length === 0}
      data-tight={tight}
    >
      <span
        class="tt-pile-card"
        style={own}
        aria-hidden="true"
        data-count={length}
        data-label={PILE_LABELS[zone] ?? name}
      />
      <span class="spoken">{`${name}, ${counted(length, "card")}${top?.known ? `, ${top.known.name} on top` : ""}`}</span>
    </button>
  );
}

const isBare = ({ zones }: Person) =>
  [zones.table, zones.stack, zones.grave].every((zone) => zone?.cards.length === 0);

function Primer() {
  const touch = matchMedia("(pointer: coarse)").matches;
  return (
    <p>
      Drag cards here, or double-{touch ? "tap" : "click"} to play them.
      <small>
        {touch ? "Press and hold anything for its menu." : "Right-click anything for its menu."}
      </small>
    </p>
  );
}

interface MatProps {
  readonly scope: Scope;
  readonly mat: Laid;
  readonly rows: readonly Row[];
  readonly offline: boolean;
}

export function Mat({ scope: outer, mat, rows, offline }: MatProps) {
  const { player, shape, spread } = mat;
  const scope = { ...outer, player };
  const person = personOf(scope.state, player);
  if (!person) return null;
  const { zones, counters, properties } = person;
  const area = (zone: "table" | "stack" | "hand") => placeKey({ player, zone });
  const middleRow = rows.filter((row) => row.player === player && row.y === 1);
  const ruled = {
    "--top": `${(middleRow[0]?.box.y ?? 0) - (spread?.field.y ?? 0)}px`,
    "--height": `${middleRow.reduce((height, { box }) => height + box.height, 0)}px`,
  };
  return (
    <section
      class="tt-mat"
      aria-label={`Player ${player + 1}: ${properties.user_info.name}`}
      data-shape={shape}
      data-active={scope.state.activePlayer === player}
      data-conceded={properties.conceded}
    >
      <div class="tt-panel" style={boxStyle(mat.panel)} />
      <Plate
        scope={scope}
        person={person}
        box={mat.plate}
        offline={offline || properties.ping_seconds < 0}
      />
      {spread && (
        <>
          <div class="tt-cloth" style={boxStyle(mat.cloth)} />
          <div
            class="tt-field"
            style={{ ...boxStyle(spread.field), ...ruled }}
            data-area={area("table")}
          >
            {properties.conceded && <p>{properties.user_info.name} has conceded</p>}
            {scope.you === player && isBare(person) && <Primer />}
          </div>
          <div class="tt-stack" style={boxStyle(spread.stack)} data-area={area("stack")} />
          {spread.hand && (
            <div
              class="tt-hand"
              style={boxStyle(spread.hand)}
              data-area={area("hand")}
              data-count={zones.hand?.cards.length ?? 0}
            />
          )}
          <div class="tt-chips" style={boxStyle(spread.counters)}>
            {counters
              .filter(({ id }) => id !== LIFE)
              .map((counter) => (
                <Chip key={counter.id} player={player} counter={counter} />
              ))}
          </div>
          {spread.piles.map((pile) => {
            const holding = zones[pile.zone];
            return (
              holding && <Heap key={pile.zone} player={player} pile={pile} holding={holding} />
            );
          })}
        </>
      )}
    </section>
  );
}
