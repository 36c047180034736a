import { expect, test, vi } from "vitest";
import type { Command, DumpedZone, Reply } from "../../../transport/tabletop-messages.ts";
import { lookUp } from "../../cards/index.ts";
import { after, moves, table } from "../../state/fixtures.ts";
import { type Spot, spotsOf } from "../../state/spots.ts";
import { BLANK, identityOf, type TableState } from "../../state/state.ts";
import { freshDesk, scopeOf, type Visit } from "../desk.ts";
import type { Desk, Entries, Scope } from "../scope.ts";
import { cardsIn, isOpen, withSightings } from "../views.ts";
import { ARROW_COLOURS, boosted, point } from "./cards.ts";
import { CARD_MENU, entriesOf, WHOLE_MENU } from "./menus.ts";
import { move, play } from "./moves.ts";
import { ACTIONS } from "./table.ts";

const HAND = ["Ember Fox", "Smouldering Copse", "Cinder Volley"].map((name, id) => ({ id, name }));
const TABLE = [
  { id: 10, name: "Orla, Den Mother" },
  { id: 11, name: "Hearthside Cub", x: 3 },
];
const ANN = {
  deck: 9,
  sb: 2,
  hand: HAND,
  table: TABLE,
  stack: [{ id: 20, name: "Undertow" }],
  grave: [{ id: 21, name: "Hush" }],
  rfg: [{ id: 22, name: "Hush" }],
};
const BO = { deck: 9, hand: 3, table: [{ id: 10, name: "Glass Heron" }] };
const START = table(ANN, BO);

/** `sent` is in the order in which the server would run it. */
function sit(
  state: TableState,
  names: string[] = [],
  visit: Partial<Visit> = {},
  reply: Reply = { code: "RespOk" },
) {
  const sent: Command[] = [];
  const changes: Partial<Desk>[] = [];
  const send = async (commands: readonly Command[]) => {
    sent.push(...commands.toReversed());
    return commands.map(() => reply);
  };
  const selection = names.flatMap((name) =>
    [...spotsOf(state).values()].filter(({ piece }) => identityOf(piece)?.name === name),
  );
  const desk = { ...freshDesk(state), selection };
  const scope = scopeOf({ state, you: 0, send, ...visit }, desk, (update) =>
    changes.push(typeof update === "function" ? update(desk) : update),
  );
  return { scope, sent, changes };
}

const run = (scope: Scope, id: string) => ACTIONS.get(id)?.run?.(scope);

function offered(entries: Entries): string[] {
  return entries.flatMap((entry) => [entry?.action ?? [], offered(entry?.entries ?? [])].flat());
}

test("every action is in a menu, or is a key for something that is", async () => {
  await Promise.all(TABLE.map(({ name }) => lookUp(name)));
  const counter_list = [0, 1, 2, 3, 4, 5].map((id) => ({ id, value: 1 }));
  const marked = { id: 12, name: "Thornmail", face_down: true, counter_list, attach_card_id: 10 };
  const state = table({ ...ANN, judge: true, table: [...TABLE, marked] }, BO);
  const conceded = after(state, {
    kind: "PlayerPropertiesChanged",
    player_id: 0,
    player_properties: { conceded: true },
  });
  const seen = [
    ...["Thornmail", "Ember Fox", "Orla, Den Mother"].map((name) =>
      entriesOf(sit(state, [name]).scope, CARD_MENU),
    ),
    ...[state, conceded].map((each) => entriesOf(sit(each, [], { host: 0 }).scope, WHOLE_MENU)),
  ].flatMap(offered);
  // These need a token to have been made, several relations, or the stack's own menu.
  const elsewhere = ["viewStack", "repeatToken", "createAll", "transform", "close"];
  expect([...ACTIONS.keys()].filter((id) => !seen.includes(id)).sort()).toEqual(elsewhere.sort());
});

test("a replay offers nothing that would send a command", () => {
  const { scope } = sit(START, ["Orla, Den Mother"], { readOnly: true });
  const all = offered([...entriesOf(scope, CARD_MENU), ...entriesOf(scope, WHOLE_MENU)]);
  expect(
    all.filter((id) => !/^(view(Hand|Graveyard|Exile)|select\w+|keys|settings)$/.test(id)),
  ).toEqual([]);
});

test("lands are played to the table, the rest to the stack, and a spell on to the graveyard", async () => {
  const { scope, sent } = sit(START, ["Smouldering Copse", "Ember Fox", "Undertow"]);
  await play(scope, scope.cards);
  expect(sent).toMatchObject([
    { target_zone: "table", x: -1, y: 2, cards_to_move: { card: [{ card_id: 1, tapped: true }] } },
    { target_zone: "stack", cards_to_move: { card: [{ card_id: 0 }] } },
    { start_zone: "stack", target_zone: "grave" },
  ]);
});

test("a card played face down gives nothing away by its row or its strength", async () => {
  const { scope, sent } = sit(START, ["Smouldering Copse", "Ember Fox"]);
  await run(scope, "playFaceDown");
  const card = [1, 0].map((card_id) => ({ card_id, face_down: true }));
  expect(sent).toEqual([expect.objectContaining({ x: -1, y: 0, cards_to_move: { card } })]);
});

test("cards that leave a library for different places go from the bottom up", async () => {
  const { scope, sent } = sit(START);
  const top = [...spotsOf(START).values()].filter(
    ({ player, zone, id }) => !player && zone === "deck" && id < 3,
  );
  await move(scope, top, ({ id }: Spot) => ({
    player: 0,
    zone: id === 1 ? "grave" : "hand",
    x: -1,
  }));
  expect(sent).toMatchObject(
    [2, 1, 0].map((card_id) => ({ cards_to_move: { card: [{ card_id }] } })),
  );
});

test("related tokens come from the database, and a transformation names its card", async () => {
  await Promise.all(TABLE.map(({ name }) => lookUp(name)));
  const { scope, sent } = sit(START, ["Orla, Den Mother", "Hearthside Cub"]);
  await run(scope, "createAll");
  const kit = { card_name: "Fox Kit", y: 0, destroy_on_zone_change: true };
  expect(sent).toMatchObject([kit, kit, { target_mode: "TRANSFORM_INTO", target_card_id: 11 }]);
});

test("a judge acts on another's card as its player, and anyone else cannot", async () => {
  expect(ACTIONS.get("tap")?.when(sit(START, ["Glass Heron"]).scope)).toBe(false);
  const { scope, sent } = sit(table({ ...ANN, judge: true }, BO), ["Glass Heron"]);
  await run(scope, "tap");
  expect(sent).toMatchObject([
    { type: "JUDGE", target_id: 1, game_command: [{ card_id: 10, attr_value: "1" }] },
  ]);
});

test("a lent card is moved by its borrower, onto their own table", async () => {
  const cards = [{ ...BLANK, id: 5, name: "Tide Warden" }];
  const lent = { player_id: 1, zone_name: "hand", card_id: [], other_player_id: 0, cards } as const;
  const { scope, sent } = sit(
    after(START, { kind: "RevealCards", ...lent, grant_write_access: true }),
    ["Tide Warden"],
  );
  await run(scope, "play");
  expect(sent).toMatchObject([
    { start_player_id: 1, start_zone: "hand", target_player_id: 0, target_zone: "table" },
  ]);
});

test("an arrow drawn in combat lasts until combat ends", async () => {
  for (const [phase, end] of [
    [3, undefined],
    [5, 9],
  ] as const) {
    const { scope, sent } = sit(after(START, { kind: "SetActivePhase", player_id: -1, phase }), [
      "Hearthside Cub",
    ]);
    await point(scope, scope.cards, 1, ARROW_COLOURS.red);
    expect(sent).toMatchObject([{ target_player_id: 1, delete_in_phase: end }]);
  }
});

test("a refusal is told as a sentence", async () => {
  const { scope, changes } = sit(
    START,
    [],
    {},
    { code: "RespContextError", message: "you have conceded" },
  );
  run(scope, "draw");
  await vi.waitFor(() => expect(changes).toEqual([{ notice: { text: "You have conceded." } }]));
});

test("a window on the top cards follows their moves, and closes at a shuffle", () => {
  const card_list = ["Hush", "Undertow", "Ember Fox"].map((name, id) => ({
    id,
    name,
    provider_id: "",
  }));
  const view = {
    player: 0,
    zone: "deck",
    look: { count: 3, fromBottom: false, dump: { card_list } as unknown as DumpedZone },
  } as const;
  const names = (state: TableState) =>
    cardsIn(withSightings(state, [view]), view).map(({ id, piece }) => [id, piece.known?.name]);
  expect(names(START)).toHaveLength(3);
  const buried = after(START, moves("deck", "deck", { position: 0, x: 8 }));
  expect(names(buried)).toEqual([
    [0, "Undertow"],
    [1, "Ember Fox"],
  ]);
  const shuffled = after(buried, {
    kind: "Shuffle",
    player_id: 0,
    zone_name: "deck",
    start: 0,
    end: -1,
  });
  expect([isOpen(buried, view), isOpen(shuffled, view)]).toEqual([true, false]);
});

test.each([
  ["2/3", "3/2"],
  ["", "1/-1"],
  ["*/*+1", "*+1/*"],
  ["-1/0", "0/-1"],
])("%s with +1/−1 is %s", (before, result) => {
  expect(boosted(before, 1, -1)).toBe(result);
});

test("with no database, a basic land or the twin of a card in the land row is played as a land", async () => {
  const hand = ["Snow-Covered Island", "Odd Tarn", "Odd Spell"].map((name, id) => ({ id, name }));
  const state = table({ hand, table: [{ id: 9, name: "Odd Tarn", y: 2 }] }, BO);
  const ends = [];
  for (const { name } of hand) {
    const { scope, sent } = sit(state, [name]);
    await play(
      scope,
      scope.cards.filter(({ zone }) => zone === "hand"),
    );
    ends.push(...sent);
  }
  const land = { target_zone: "table", x: -1, y: 2 };
  expect(ends).toMatchObject([land, land, { target_zone: "stack" }]);
});

test("a creature's clone takes a pile of its own", async () => {
  const { scope, sent } = sit(START, ["Hearthside Cub"]);
  await ACTIONS.get("clone")?.run?.(scope);
  expect(sent).toMatchObject([{ type: "CREATE_TOKEN", x: -2, y: 0 }]);
});
