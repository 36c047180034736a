/** The reducer against random games of the real engine. TABLETOP_GAMES=100 makes a longer run. */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import type { Batch, GameStateChanged } from "../../transport/tabletop-messages.ts";
import { reduce } from "./reducer.ts";
import { EMPTY, type Holding, identityOf, idOf, isHidden, type TableState } from "./state.ts";

interface Step {
  readonly batches: readonly Batch[];
  readonly snapshot: GameStateChanged;
  readonly truth: Record<number, Record<string, Record<number, string>>>;
}

interface Trace {
  readonly seed: number;
  readonly player_id: number;
  readonly sees_hands: boolean;
  readonly steps: readonly Step[];
}

const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
const GAMES = process.env.TABLETOP_GAMES ?? "3";
const COMMANDS = "200";

function engineTraces(): Trace[] {
  const own = `${ROOT}.venv/bin/python`;
  const printed = execFileSync(
    existsSync(own) ? own : "python3",
    ["-m", "tests.engines.tabletop.traces", GAMES, COMMANDS],
    { cwd: ROOT, env: { ...process.env, PYTHONPATH: `${ROOT}src` }, maxBuffer: 2 ** 29 },
  );
  return JSON.parse(printed.toString());
}

/** What a snapshot says too, without what the client has worked out or remembers. */
function stated(state: TableState, viewer: Trace) {
  const zone = ({ cards, announced, ...flags }: Holding, player: number) => {
    const privy = viewer.sees_hands || player === viewer.player_id;
    const listed = !isHidden(flags.name) && (flags.name !== "hand" || privy);
    const shown = listed ? cards.map(({ key, known, arrival, ...card }) => card) : [];
    if (flags.with_coords) shown.sort((a, b) => a.id - b.id);
    return { ...flags, count: cards.length, shown };
  };
  const people = state.people.map((person) => ({
    ...person,
    zones: Object.values(person.zones).map((holding) => zone(holding, idOf(person))),
  }));
  const { started, activePlayer, phase, reversed } = state;
  return { people, started, activePlayer, phase, reversed };
}

/** Cards to which the client gives a name that is not theirs. */
function mistaken(state: TableState, { truth }: Step): string[] {
  return state.people.flatMap((person) =>
    Object.values(person.zones).flatMap(({ name, cards }) =>
      cards.flatMap((card, position) => {
        const real = truth[idOf(person)]?.[name] ?? {};
        const believed = identityOf(card)?.name;
        const place = isHidden(name) ? position : card.id;
        const possible = place < 0 ? Object.values(real) : [real[place]];
        const right = believed === undefined || possible.includes(believed);
        return right ? [] : [`${believed} at ${place} in player ${idOf(person)}'s ${name}`];
      }),
    ),
  );
}

test("events lead to the engine's snapshot, and to no wrong name", { timeout: 600_000 }, () => {
  const traces = engineTraces();
  expect(traces.length).toBeGreaterThan(0);
  for (const trace of traces) {
    let state = EMPTY;
    for (const [number, step] of trace.steps.entries()) {
      const where = `seed ${trace.seed}, viewer ${trace.player_id}, step ${number}`;
      state = step.batches.reduce(reduce, state);
      const fresh = reduce(EMPTY, { event_list: [step.snapshot] });
      expect(stated(state, trace), where).toEqual(stated(fresh, trace));
      expect(mistaken(state, step), where).toEqual([]);
    }
  }
});
