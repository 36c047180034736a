/** The public tables, kept up to date while the page is in sight. */

import { useEffect, useState } from "preact/hooks";
import { Trouble } from "../forms/trouble.tsx";
import type { Failure } from "../transport/request.ts";
import { fetchLobby, type ListedRoom } from "../transport/rooms.ts";
import { addressOf, storedToken } from "./keys.ts";
import { OpeningDialog } from "./opening.tsx";
import { listed, timerWords } from "./people.ts";
import "./lobby.css";

const REFRESH_MS = 3000;
const PHASES = { waiting: "Waiting to start", playing: "In play", ended: "Between games" };

/** Each of the server's games: its name in addresses, and its title. */
export type Games = readonly (readonly [string, string])[];

function useTables() {
  const [tables, setTables] = useState<readonly ListedRoom[] | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  useEffect(() => {
    let timer: number | undefined;
    const refresh = async () => {
      clearTimeout(timer);
      if (document.hidden) return;
      let waitMs = REFRESH_MS;
      try {
        setTables(await fetchLobby());
        setTrouble(null);
      } catch (failure) {
        setTrouble((failure as Failure).message);
        waitMs = Math.max(waitMs, (failure as Failure).waitMs || 0);
      }
      clearTimeout(timer);
      timer = window.setTimeout(refresh, waitMs);
    };
    void refresh();
    document.addEventListener("visibilitychange", refresh);
  }, []);
  return { tables, trouble };
}

function freeSeats({ listing: { phase, names } }: ListedRoom): number {
  return phase === "playing" ? 0 : names.filter((name) => name === null).length;
}

/** The server's order follows the latest move, which would shuffle the rows under a finger. */
function inOrder(tables: readonly ListedRoom[]): ListedRoom[] {
  const closed = (table: ListedRoom) => Number(freeSeats(table) === 0);
  return tables.toSorted((a, b) => closed(a) - closed(b) || a.room.localeCompare(b.room));
}

function Row({ table }: { table: ListedRoom }) {
  const { title, custom, phase, names, timer } = table.listing;
  const free = freeSeats(table);
  const people = listed(names.filter((name) => name !== null));
  const verb = storedToken(table.room) ? "Return" : free > 0 ? "Join" : "Watch";
  const facts = [
    PHASES[phase],
    free > 0 && `${free} ${free === 1 ? "seat" : "seats"} free`,
    timer && `${timerWords(timer)} a move`,
    custom && "Home-made rules",
  ];
  return (
    <li>
      <div>
        <h2>
          <bdi>{title}</bdi>
          <span class="lobby-seats" aria-hidden="true">
            {names.map((name, seat) => (
              <i key={seat} data-taken={name !== null} />
            ))}
          </span>
        </h2>
        <p>{people}</p>
        <p class="aside">
          {facts.flatMap((fact) => (fact ? fact.replaceAll(" ", "\u00a0") : [])).join(" · ")}
        </p>
      </div>
      <a
        class={verb === "Watch" ? "button button-quiet" : "button"}
        href={addressOf(table.room)}
        aria-label={`${verb}: ${title} with ${people}`}
      >
        {verb}
      </a>
    </li>
  );
}

function NewTable({ games, onClose }: { games: Games; onClose: () => void }) {
  const [game, setGame] = useState(games[0]?.[0] ?? "");
  return (
    <OpeningDialog title="Open a public table" order={{ game, public: true }} onClose={onClose}>
      <label class="field">
        Game
        <select value={game} onChange={({ currentTarget }) => setGame(currentTarget.value)}>
          {games.map(([name, title]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </label>
    </OpeningDialog>
  );
}

export function Lobby({ games }: { games: Games }) {
  const { tables, trouble } = useTables();
  const [opening, setOpening] = useState(false);
  return (
    <>
      <div class="lobby-sheet">
        <Trouble words={trouble} />
        {tables?.length === 0 && (
          <div class="lobby-empty">
            <h2>The first table is yours</h2>
            <p>
              Nobody has a public table open just now. Open one: whoever comes by can sit down, and
              bots fill the other seats whenever you want to start.
            </p>
          </div>
        )}
        {tables && tables.length > 0 && (
          <ul aria-label="Public tables">
            {inOrder(tables).map((table) => (
              <Row key={table.room} table={table} />
            ))}
          </ul>
        )}
        <button type="button" class="button lobby-open" onClick={() => setOpening(true)}>
          Open a public table
        </button>
        <p class="aside lobby-open">
          To play with decks of your own, open a <a href="/tabletop">free tabletop</a>.
        </p>
      </div>
      {opening && <NewTable games={games} onClose={() => setOpening(false)} />}
    </>
  );
}
