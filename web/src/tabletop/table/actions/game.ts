/** Turns, counters, dice, and coming and going. */

import type { Color, Command, Counter } from "../../../transport/tabletop-messages.ts";
import { counterName, PHASES } from "../../state/names.ts";
import { idOf, nameOf, personOf, playersOf } from "../../state/state.ts";
import { commands, type Entries, plays, type Scope } from "../scope.ts";
import { closeReveal, closeView, openReveals } from "../views.ts";
import { type Action, type Actions, always, sends } from "./action.ts";

export const LIFE = 0;
const COUNTER_RANGE = { min: -(2 ** 31), max: 2 ** 31 - 1 };
const PHASE_KEYS: Record<number, string> = {
  0: "F5",
  2: "F6",
  3: "F7",
  4: "F8",
  9: "F9",
  10: "F10",
};

/** A judge runs the turn in their own name, since the player's rights may not be enough. */
const runsTurn = (scope: Scope) => scope.judge || plays(scope);
const inOwnName = (scope: Scope, command: Command) =>
  scope.act(scope.you ?? scope.player, [command]);
const setPhase = (scope: Scope, phase: number) =>
  inOwnName(scope, { type: "SET_ACTIVE_PHASE", phase });

function confirm(scope: Scope, title: string, text: string, verb: string, answer: () => unknown) {
  scope.change({ dialog: { title, text, verb, answer } });
}

const countersOf = ({ state, player }: Scope) => personOf(state, player)?.counters ?? [];
const lifeOf = (scope: Scope) => countersOf(scope).find(({ id }) => id === LIFE);
const lives = (scope: Scope) => plays(scope) && lifeOf(scope) !== undefined;

export function stepCounter(scope: Scope, counter_id: number, delta: number) {
  return scope.act(scope.player, [{ type: "INC_COUNTER", counter_id, delta }]);
}

function askCounter(scope: Scope, counter: Counter | undefined): void {
  if (!counter) return;
  const answer = ([text]: readonly string[]) =>
    sends({ type: "SET_COUNTER", counter_id: counter.id, value: Number(text) })(scope);
  const fields = [{ label: "New total", value: counter.count, ...COUNTER_RANGE }];
  scope.change({ dialog: { title: `Set ${counterName(counter)}`, verb: "Set", fields, answer } });
}

export function counterEntries(scope: Scope, counter: Counter): Entries {
  const step = (delta: number) => ({
    label: `${delta < 0 ? "−" : "+"}${Math.abs(delta)}`,
    run: () => stepCounter(scope, counter.id, delta),
  });
  return [
    ...[5, 1, -1, -5].map(step),
    null,
    { label: "Set…", run: () => askCounter(scope, counter) },
    {
      label: "Remove this counter",
      run: () => sends({ type: "DEL_COUNTER", counter_id: counter.id })(scope),
    },
  ];
}

function colourOf(hex: string): Color {
  const part = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  return { r: part(1), g: part(3), b: part(5), a: 255 };
}

function askNewCounter(scope: Scope): void {
  const fields = [
    { label: "Name", value: "poison" },
    { label: "Starting value", value: 0, ...COUNTER_RANGE },
    { label: "Colour", value: "#8fd14f", kind: "colour" as const },
  ];
  const answer = ([counter_name, value, colour = ""]: readonly string[]) =>
    sends({
      type: "CREATE_COUNTER",
      counter_name,
      value: Number(value),
      counter_color: colourOf(colour),
      radius: 20,
    })(scope);
  scope.change({ dialog: { title: "Add a counter", verb: "Add", fields, answer } });
}

function askDice(scope: Scope): void {
  const { sides = 20, dice = 1 } = scope.desk.numbers;
  const fields = [
    { label: "Sides", value: sides, min: 2, max: 1_000_000 },
    { label: "Number of dice", value: dice, min: 1, max: 100 },
  ];
  const answer = (values: readonly string[]) => {
    const [sides = 0, count = 0] = values.map(Number);
    scope.change(({ numbers }) => ({ numbers: { ...numbers, sides, dice: count } }));
    void sends({ type: "ROLL_DIE", sides, count })(scope);
  };
  scope.change({ dialog: { title: "Roll dice", verb: "Roll", fields, answer } });
}

/** One thing at a time, starting with what is in front. */
function putAway(scope: Scope): void {
  const { aim, views, logOpen } = scope.desk;
  const [reveal, view] = [openReveals(scope).at(-1), views.at(-1)];
  if (aim || logOpen) scope.change({ aim: null, logOpen: false });
  else if (reveal) closeReveal(scope, reveal);
  else if (view) closeView(scope, view);
  else scope.change({ selection: [], notice: null });
}

function speak(scope: Scope): void {
  scope.change({ logOpen: true });
  // Not before a menu has closed and given the focus back.
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>(".tt-journal form input")?.focus(),
  );
}

const PHASE_ACTIONS = PHASES.map((name, phase): [string, Action] => [
  `phase${phase}`,
  {
    label: `Go to ${name.toLowerCase()}`,
    brief: name,
    keys: [PHASE_KEYS[phase] ?? []].flat(),
    when: runsTurn,
    checked: ({ state }) => state.phase === phase,
    run: (scope) => setPhase(scope, phase),
  },
]);

export const TURN: Actions = {
  untapAll: {
    label: "Untap all",
    keys: ["Ctrl+U"],
    when: plays,
    run: sends({ type: "SET_CARD_ATTR", zone: "table", attribute: "AttrTapped", attr_value: "0" }),
  },
  nextPhase: {
    label: "Next phase",
    keys: ["Ctrl+Space", "Tab"],
    when: runsTurn,
    run: (scope) =>
      setPhase(scope, scope.state.phase + 1 < PHASES.length ? scope.state.phase + 1 : 0),
  },
  pass: {
    label: "Pass the turn",
    keys: ["Ctrl+Enter"],
    when: runsTurn,
    run: (scope) => inOwnName(scope, { type: "NEXT_TURN" }),
  },
  reverse: {
    label: "Reverse the turn order",
    when: runsTurn,
    run: (scope) => inOwnName(scope, { type: "REVERSE_TURN" }),
  },
  ...Object.fromEntries(PHASE_ACTIONS),
};

export const PLAYER = {
  gainLife: {
    label: "Gain 1 life",
    keys: ["F12", "="],
    when: lives,
    run: (scope) => stepCounter(scope, LIFE, 1),
  },
  loseLife: {
    label: "Lose 1 life",
    keys: ["F11", "-"],
    when: lives,
    run: (scope) => stepCounter(scope, LIFE, -1),
  },
  setLife: {
    label: "Set life…",
    keys: ["Ctrl+L"],
    when: lives,
    run: (scope) => askCounter(scope, lifeOf(scope)),
  },
  counters: {
    label: "Change a counter",
    when: plays,
    choices: (scope) =>
      countersOf(scope).map((each) => ({
        label: `${counterName(each)}: ${each.count}`,
        entries: counterEntries(scope, each),
      })),
  },
  newCounter: { label: "Add a counter…", when: plays, run: askNewCounter },
  dice: { label: "Roll dice…", keys: ["Ctrl+I"], when: plays, run: askDice },
  coin: { label: "Flip a coin", when: plays, run: sends({ type: "ROLL_DIE", sides: 2, count: 1 }) },
  clearArrows: {
    label: "Remove my arrows",
    keys: ["Ctrl+R"],
    when: plays,
    run: (scope) =>
      scope.act(
        scope.player,
        (personOf(scope.state, scope.player)?.arrows ?? []).map(({ id }) => ({
          type: "DELETE_ARROW",
          arrow_id: id,
        })),
      ),
  },
} satisfies Actions;

export const GAME = {
  close: { label: "Close a window, or cancel", keys: ["Escape"], when: always, run: putAway },
  chat: {
    label: "Say something",
    keys: ["Shift+Enter"],
    when: ({ you }) => you !== null,
    run: speak,
  },
  keys: {
    label: "Keys…",
    keys: ["F1"],
    when: always,
    run: (scope) => scope.change({ dialog: "keys" }),
  },
  settings: {
    label: "Settings…",
    when: always,
    run: (scope) => scope.change({ dialog: "settings" }),
  },
  actAs: {
    label: "Act as",
    when: ({ judge }) => judge,
    choices: (scope) =>
      playersOf(scope.state)
        .map(idOf)
        .map((id) => ({
          label: nameOf(scope.state, id),
          checked: id === scope.player,
          run: () => scope.change({ actingAs: id }),
        })),
  },
  concede: {
    label: "Concede…",
    keys: ["F2"],
    when: plays,
    run: (scope) => {
      const whose = scope.player === scope.you ? "Your" : `${nameOf(scope.state, scope.player)}'s`;
      confirm(scope, "Concede this game?", `${whose} cards will leave the table.`, "Concede", () =>
        sends({ type: "CONCEDE" })(scope),
      );
    },
  },
  unconcede: {
    label: "Return to the game",
    when: (scope) =>
      commands(scope) && Boolean(personOf(scope.state, scope.player)?.properties.conceded),
    run: sends({ type: "UNCONCEDE" }),
  },
  kick: {
    label: "Remove from the table",
    when: (scope) =>
      scope.host || Boolean(personOf(scope.state, scope.you)?.properties.user_info.moderator),
    choices: (scope) =>
      scope.state.people
        .map(idOf)
        .filter((id) => id !== scope.you)
        .map((player_id) => {
          const name = nameOf(scope.state, player_id);
          const kick = () => inOwnName(scope, { type: "KICK_FROM_GAME", player_id });
          return {
            label: `${name}…`,
            run: () =>
              confirm(scope, `Remove ${name}?`, "They lose their place here.", "Remove", kick),
          };
        }),
  },
  leave: {
    label: "Leave the table…",
    when: ({ you }) => you !== null,
    run: (scope) =>
      confirm(scope, "Leave the table?", "You give up your place here.", "Leave", () =>
        inOwnName(scope, { type: "LEAVE_GAME" }),
      ),
  },
} satisfies Actions;
