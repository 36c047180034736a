/** The practice table in its pane, with what it is set to below it. */

import { useMemo } from "preact/hooks";
import { Pane } from "../../dialogs/pane.tsx";
import { Occasion } from "../../table/parts/bar.tsx";
import { Icon } from "../../table/parts/icon.tsx";
import { Table } from "../../table/table.tsx";
import type { Listener } from "../../transport/socket.ts";
import type { RuleBench } from "./bench.ts";
import "./stand.css";

const PLAYERS = [2, 3, 4, 5, 6];
const MOST_STACKED = 8;

function Controls({ bench }: { bench: RuleBench }) {
  const { setting, running } = bench.practice;
  const { players, before, sameDeal } = setting;
  const unstack = (place: number) => bench.set({ before: before.toSpliced(place, 1) });
  return (
    <div class="practice">
      <div class="practice-stack">
        <span id="practice-stack">Before yours</span>
        <ol aria-labelledby="practice-stack">
          {before.map(({ name }, place) => (
            <li key={`${place} ${name}`}>
              <button
                type="button"
                class="lab-control"
                aria-label={`Remove ${name}`}
                onClick={() => unstack(place)}
              >
                <bdi>{name}</bdi>
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ol>
        {before.length < MOST_STACKED && (
          <button type="button" class="lab-control" onClick={() => bench.ask({ kind: "stack" })}>
            Add a rule
          </button>
        )}
      </div>
      <div>
        <label>
          Players
          <select
            class="lab-control"
            value={players}
            onChange={({ currentTarget }) => bench.set({ players: Number(currentTarget.value) })}
          >
            {PLAYERS.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        <label>
          <input
            type="checkbox"
            checked={sameDeal}
            onChange={({ currentTarget }) => bench.set({ sameDeal: currentTarget.checked })}
          />
          Same deal
        </label>
        <button
          type="button"
          class="lab-control practice-run"
          data-due={running?.text !== bench.text}
          onClick={() => void bench.run()}
        >
          Run
        </button>
      </div>
    </div>
  );
}

export function Stand({ bench }: { bench: RuleBench }) {
  const { practice } = bench;
  const { ticket, welcome, starting } = practice;
  const connect = useMemo(
    () => ticket && ((table: Listener) => practice.connect(ticket, table)),
    [ticket],
  );
  // The page is drawn again at each keystroke.
  const table = useMemo(
    () => (
      <Occasion.Provider value={{ welcome }}>
        <Table
          key={ticket?.room}
          title="Mau"
          guide={undefined}
          connect={connect}
          authoring
          onNewGame={() => void bench.run()}
          onPlayAgain={() => void bench.run()}
          onGone={() => practice.reopen()}
        />
      </Occasion.Provider>
    ),
    [connect, welcome],
  );
  return (
    <>
      <Pane>
        {table}
        {!ticket && !starting && bench.checker.checked && (
          <p class="lab-bare">Run deals the cards, once the rule has no errors.</p>
        )}
      </Pane>
      <Controls bench={bench} />
    </>
  );
}
