import { expect, test } from "vitest";
import type { Context, Event } from "../../transport/tabletop-messages.ts";
import { after, moves, snapshot, table } from "./fixtures.ts";
import { MOST_LINES, reduce } from "./reducer.ts";
import { BLANK, cardsAt, holdingAt, identityOf, shownTop, type TableState } from "./state.ts";
import { plain } from "./wording.ts";

const FOX = { id: 4, name: "Ember Fox" };
const START = table(
  { deck: 5, hand: [{ id: 1, name: "Hush" }], table: [FOX] },
  { deck: 5, hand: 2 },
);
const DECK = { player: 0, zone: "deck" } as const;
const TABLE = { player: 0, zone: "table" } as const;
const ANN = { player_id: 0 };
const ON_FOX = { ...ANN, zone_name: "table", card_id: 4 } as const;
const SHUFFLE: Event = { kind: "Shuffle", ...ANN, zone_name: "deck", start: 0, end: -1 };

function reveal(given = {}): Event {
  const cards = [{ ...BLANK, id: 0, name: "Undertow" }];
  return {
    kind: "RevealCards",
    ...ANN,
    zone_name: "deck",
    card_id: [0],
    cards,
    grant_write_access: false,
    ...given,
  };
}

const keep = (on: boolean): Event => ({
  kind: "ChangeZoneProperties",
  ...ANN,
  zone_name: "deck",
  always_reveal_top_card: on,
});

function topName(state: TableState) {
  const holding = holdingAt(state, DECK);
  return holding && shownTop(holding)?.known?.name;
}

test("a card keeps its key from library to hand to table, and through a snapshot", () => {
  const key = cardsAt(START, DECK)[0]?.key;
  const cards = [{ id: 9, name: "Undertow", provider_id: "" }];
  const played = after(
    START,
    { kind: "DrawCards", ...ANN, number: 1, cards },
    moves("hand", "table", { card_id: 9, new_card_id: 9, x: 3 }),
  );
  const again = after(played, snapshot({ table: [FOX, { id: 9, name: "Undertow", x: 3 }] }, {}));
  expect(cardsAt(again, TABLE).map((card) => card.key)).toEqual([
    cardsAt(START, TABLE)[0]?.key,
    key,
  ]);
  expect(again.origin).toBe(START.origin);
});

test("a top card that was revealed, hidden and shuffled leaves no name behind", () => {
  const shown = after(START, keep(true), reveal());
  expect([topName(shown), shown.reveals]).toEqual(["Undertow", []]);
  expect(topName(after(shown, keep(false)))).toBeUndefined();
  const played = after(
    shown,
    keep(false),
    SHUFFLE,
    moves("deck", "table", { position: 0, new_card_id: 8, face_down: true }),
  );
  expect(cardsAt(played, TABLE).map((card) => identityOf(card)?.name)).toEqual([
    "Ember Fox",
    undefined,
  ]);
  expect(plain(played.log.at(-1)?.words ?? [])).toBe(
    "Ann puts a card face down from the top of their library onto the table.",
  );
});

test("a peek names a face-down card to its viewer, and opens no window", () => {
  const hidden = table({ table: [{ id: 0, face_down: true }] });
  const peeked = after(hidden, reveal({ zone_name: "table", other_player_id: 0 }));
  expect(cardsAt(peeked, TABLE)).toMatchObject([{ name: "", known: { name: "Undertow" } }]);
  expect(peeked.reveals).toEqual([]);
});

test("a reveal loses the cards that leave, and ends at a shuffle", () => {
  const cards = ["Hush", "Undertow"].map((name, id) => ({ ...BLANK, id, name }));
  const shown = after(START, reveal({ card_id: [], cards }));
  const milled = after(
    shown,
    moves("deck", "grave", { position: 0, new_card_id: 7, card_name: "Hush" }),
  );
  expect(milled.reveals[0]?.cards.map((card) => card.name)).toEqual(["Undertow"]);
  expect(after(milled, SHUFFLE).reveals).toEqual([]);
});

test("the log keeps only its latest lines", () => {
  const said = (message: number): Event => ({ kind: "GameSay", ...ANN, message: String(message) });
  const { log } = after(START, ...Array.from({ length: MOST_LINES + 5 }, (_, at) => said(at)));
  expect([log.length, plain(log[0]?.words ?? [])]).toEqual([MOST_LINES, "Ann: 5"]);
});

const SENTENCES: [string, Event, Context?][] = [
  ["Ann shuffles their library.", SHUFFLE],
  ["Ann shuffles the top 3 cards of their library.", { ...SHUFFLE, end: 2 }],
  ["Ann shuffles the bottom 2 cards of their library.", { ...SHUFFLE, start: -2 }],
  ["Ann shuffles their library.", SHUFFLE, { kind: "Mulligan", number: 7 }],
  ["Bo draws 2 cards.", { kind: "DrawCards", player_id: 1, number: 2 }],
  [
    "Ann undoes the draw of Hush.",
    moves("hand", "deck", { card_id: 1, x: 0 }),
    { kind: "UndoDraw" },
  ],
  ["Ann has no draw to undo.", { kind: "GameLogNotice", ...ANN, notice_type: "UNDO_DRAW_FAILED" }],
  ["Ann plays Hush from their hand.", moves("hand", "stack", { card_id: 1 })],
  ["Ann exiles Ember Fox from the table.", moves("table", "rfg", { card_id: 4 })],
  [
    "Ann puts Hush from their hand on the bottom of their library.",
    moves("hand", "deck", { card_id: 1, x: 5 }),
  ],
  [
    "Ann puts Hush from their hand into their library, under 2 cards.",
    moves("hand", "deck", { card_id: 1, x: 2 }),
  ],
  [
    "Ann gives Bo control of Ember Fox.",
    moves("table", "table", { card_id: 4, target_player_id: 1 }),
  ],
  [
    "Ann rolls 3 dice of 20 sides: 2, 9, 17.",
    { kind: "RollDie", ...ANN, sides: 20, values: [17, 2, 9], value: 17 },
  ],
  ["Ann flips a coin: tails.", { kind: "RollDie", ...ANN, sides: 2, values: [2], value: 2 }],
  ["Ann sets life to 17 (−3).", { kind: "SetCounter", ...ANN, counter_id: 0, value: 17 }],
  [
    "Ann taps Ember Fox.",
    { kind: "SetCardAttr", ...ON_FOX, attribute: "AttrTapped", attr_value: "1" },
  ],
  [
    "Ann untaps all their cards.",
    { kind: "SetCardAttr", ...ANN, zone_name: "table", attribute: "AttrTapped", attr_value: "0" },
  ],
  [
    "Ann puts 2 green counters on Ember Fox (now 2).",
    { kind: "SetCardCounter", ...ON_FOX, counter_id: 2, counter_value: 2 },
  ],
  ["Ann turns Ember Fox face down.", { kind: "FlipCard", ...ON_FOX, face_down: true }],
  [
    "Ann looks at the bottom 2 cards of their library.",
    {
      kind: "DumpZone",
      ...ANN,
      zone_owner_id: 0,
      zone_name: "deck",
      number_cards: 2,
      is_reversed: true,
    },
  ],
  [
    "Ann reveals 1 card from the top of their library to everyone: Undertow.",
    reveal({ card_id: [], number_of_cards: 1 }),
  ],
  [
    "Ann reveals a card at random from their hand to Bo.",
    reveal({ zone_name: "hand", card_id: [-2], cards: undefined, other_player_id: 1 }),
  ],
  [
    "Ann lends their library to Bo.",
    reveal({
      card_id: [],
      cards: undefined,
      number_of_cards: 5,
      other_player_id: 1,
      grant_write_access: true,
    }),
  ],
  ["Ann starts revealing the top card of their library.", keep(true)],
  ["Bo's turn", { kind: "SetActivePlayer", player_id: -1, active_player_id: 1 }],
  ["Phase 40", { kind: "SetActivePhase", player_id: -1, phase: 40 }],
  [
    "Bo concedes.",
    { kind: "PlayerPropertiesChanged", player_id: 1, player_properties: { conceded: true } },
  ],
  ["Bo is removed from the table.", { kind: "Leave", player_id: 1, reason: "USER_KICKED" }],
];

test.each(SENTENCES)("the log says: %s", (sentence, event, context = undefined) => {
  const { log } = reduce(START, { event_list: [event], context });
  expect(log.slice(START.log.length).map(({ words }) => plain(words))).toEqual([sentence]);
});

test("a top card that a snapshot repeats is no news", () => {
  const { log } = after(START, snapshot({ deck: 5 }, { deck: 5 }), reveal());
  expect(log.slice(START.log.length).map(({ tone }) => tone)).toEqual(["detail", "detail"]);
});

test("it is a mulligan only if a hand is put back", () => {
  const event_list = [moves("hand", "deck", { card_id: 1 }), SHUFFLE];
  const { log } = reduce(START, { event_list, context: { kind: "Mulligan", number: 6 } });
  expect(plain(log.at(-1)?.words ?? [])).toBe("Ann takes a mulligan to 6.");
});

test("a card that is destroyed and replaced is said to transform", () => {
  const plainly = {
    color: "",
    pt: "",
    annotation: "",
    x: 0,
    y: 0,
    face_down: false,
    destroy_on_zone_change: true,
  };
  const { log } = after(
    START,
    { kind: "DestroyCard", ...ON_FOX },
    { kind: "CreateToken", ...ON_FOX, ...plainly, card_id: 5, card_name: "Wildfire Bear" },
  );
  const shown = log.filter(({ tone }) => tone !== "detail").map(({ words }) => plain(words));
  expect(shown).toEqual(["Ann transforms Ember Fox into Wildfire Bear."]);
});

test("the log names the judge who forced a command", () => {
  const { log } = reduce(START, { event_list: [SHUFFLE], forced_by_judge: 1 });
  expect(plain(log.at(-1)?.words ?? [])).toBe("Ann shuffles their library. (Judge: Bo)");
});
