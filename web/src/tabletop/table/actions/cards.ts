/** What can be done to the selected cards where they lie. */

import type { Attribute, Color, Command } from "../../../transport/tabletop-messages.ts";
import { CARD_COLOURS, COUNTER_COLOURS, capitalised, cardCounterName } from "../../state/names.ts";
import { placeKey, type Spot, spotsFor } from "../../state/spots.ts";
import { cardsAt, isPublic, type Piece, type Place } from "../../state/state.ts";
import { commands, plays, type Scope, tell } from "../scope.ts";
import { type Action, type Actions, audiences, forEach, onTable, permanents } from "./action.ts";
import { infoOf } from "./moves.ts";

export const ARROW_COLOURS = {
  red: { r: 240, g: 68, b: 56, a: 255 },
  yellow: { r: 250, g: 204, b: 21, a: 255 },
  blue: { r: 56, g: 152, b: 255, a: 255 },
  green: { r: 74, g: 222, b: 128, a: 255 },
} satisfies Record<string, Color>;

const COMBAT = { first: 4, last: 8 };

function setAttribute({ id }: Spot, attribute: Attribute, attr_value: string): Command {
  return { type: "SET_CARD_ATTR", zone: "table", card_id: id, attribute, attr_value };
}

/** A mixed selection is first made all on. */
function flag(label: string, attribute: Attribute, isOn: (piece: Piece) => boolean): Action {
  const allOn = (scope: Scope) => permanents(scope).every(({ piece }) => isOn(piece));
  const run = (scope: Scope) => {
    const on = !allOn(scope);
    const changing = permanents(scope).filter(({ piece }) => isOn(piece) !== on);
    return forEach(scope, changing, (card) => setAttribute(card, attribute, on ? "1" : "0"));
  };
  return { label, when: onTable, checked: allOn, run };
}

/** A part that is not a number, such as `*`, keeps its text and gains a sum: `*+1`. */
export function boosted(pt: string, power: number, toughness: number): string {
  const [first = "", second = ""] = pt.split("/");
  const add = (part: string, gain: number) => {
    const [, text = "", number = "0"] = /^(.*?)([+-]?\d+)?$/s.exec(part.trim()) ?? [];
    const total = Number(number) + gain;
    return text ? `${text}${total > 0 ? "+" : ""}${total || ""}` : String(total);
  };
  return `${add(first, power)}/${add(second, toughness)}`;
}

async function printed(cards: readonly Spot[]): Promise<(card: Spot) => string> {
  const infos = await Promise.all(cards.map(infoOf));
  return (card) => infos[cards.indexOf(card)]?.properties.pt ?? "";
}

function boost(power: number, toughness: number, keys?: string[]): Action {
  const sign = power < 0 || toughness < 0 ? "−" : "+";
  const brief = `${sign}${Math.abs(power)}/${sign}${Math.abs(toughness)}`;
  const run = async (scope: Scope) => {
    const cards = permanents(scope);
    const base = await printed(cards);
    const now = (card: Spot) => card.piece.pt || (card.piece.face_down ? "" : base(card));
    await forEach(scope, cards, (card) =>
      setAttribute(card, "AttrPT", boosted(now(card), power, toughness)),
    );
  };
  return { label: `Give ${brief}`, brief, keys, when: onTable, run };
}

function askText(scope: Scope, title: string, attribute: Attribute, value: string, kind?: "lines") {
  const answer = ([text = ""]: readonly string[]) =>
    forEach(scope, permanents(scope), (card) => setAttribute(card, attribute, text.trim()));
  scope.change({ dialog: { title, verb: "Set", fields: [{ label: title, value, kind }], answer } });
}

const counterOn = ({ piece }: Spot, id: number) =>
  piece.counter_list.find((each) => each.id === id)?.value ?? 0;

function counterActions(counter_id: number): [string, Action][] {
  const name = cardCounterName(counter_id);
  const swatch = COUNTER_COLOURS[counter_id];
  const brief = capitalised(swatch ?? name);
  const bearers = (scope: Scope) =>
    permanents(scope).filter((card) => counterOn(card, counter_id) > 0);
  const step = (scope: Scope, cards: Spot[], counter_delta: number) =>
    forEach(scope, cards, ({ id }) => ({
      type: "INC_CARD_COUNTER",
      zone: "table",
      card_id: id,
      counter_id,
      counter_delta,
    }));
  const set = (scope: Scope) => {
    const cards = permanents(scope);
    const value = Math.max(...cards.map((card) => counterOn(card, counter_id)));
    const answer = ([text]: readonly string[]) =>
      forEach(scope, cards, ({ id }) => ({
        type: "SET_CARD_COUNTER",
        zone: "table",
        card_id: id,
        counter_id,
        counter_value: Number(text),
      }));
    const fields = [{ label: "Number of counters", value, min: 0, max: 999 }];
    scope.change({ dialog: { title: `Set ${name}s`, verb: "Set", fields, answer } });
  };
  const keys = (chord: string) => (counter_id === 0 ? [chord] : []);
  return [
    [
      `addCounter${counter_id}`,
      {
        label: `Add a ${name}`,
        brief,
        swatch,
        keys: keys("Alt+."),
        when: onTable,
        run: (scope) => step(scope, permanents(scope), 1),
      },
    ],
    [
      `removeCounter${counter_id}`,
      {
        label: `Remove a ${name}`,
        brief,
        swatch,
        keys: keys("Alt+,"),
        when: (scope) => bearers(scope).length > 0,
        run: (scope) => step(scope, bearers(scope), -1),
      },
    ],
    [
      `setCounter${counter_id}`,
      { label: `Set ${name}s…`, brief: `${brief}…`, swatch, when: onTable, run: set },
    ],
  ];
}

export function attach(scope: Scope, cards: readonly Spot[], host: Spot): unknown {
  if (host.zone !== "table")
    return tell(scope, "A card can be attached only to a card on the table.");
  const others = cards.filter(({ piece }) => piece.key !== host.piece.key);
  const target = { target_player_id: host.player, target_zone: host.zone, target_card_id: host.id };
  return forEach(scope, others, ({ id }) => ({
    type: "ATTACH_CARD",
    start_zone: "table",
    card_id: id,
    ...target,
  }));
}

/** To a card, or to a player. One that is drawn in combat lasts until combat ends. */
export function point(
  scope: Scope,
  cards: readonly Spot[],
  target: Spot | number,
  arrow_color: Color,
): unknown {
  const { phase } = scope.state;
  const atPlayer = typeof target === "number";
  const end = atPlayer
    ? { target_player_id: target }
    : { target_player_id: target.player, target_zone: target.zone, target_card_id: target.id };
  const delete_in_phase =
    phase >= COMBAT.first && phase <= COMBAT.last ? COMBAT.last + 1 : undefined;
  const arrows = cards
    .filter(({ piece, zone }) => isPublic(zone) && (atPlayer || piece.key !== target.piece.key))
    .map(
      ({ player, zone, id }): Command => ({
        type: "CREATE_ARROW",
        start_player_id: player,
        start_zone: zone,
        start_card_id: id,
        ...end,
        arrow_color,
        delete_in_phase,
      }),
    );
  return scope.act(scope.player, arrows);
}

async function reveal(
  scope: Scope,
  cards: readonly Spot[],
  to: (place: Place) => number | undefined,
) {
  for (const place of new Map(cards.map((card) => [placeKey(card), card])).values()) {
    const card_id = cards.filter((card) => placeKey(card) === placeKey(place)).map(({ id }) => id);
    await scope.act(place.player, [
      { type: "REVEAL_CARDS", zone_name: place.zone, card_id, player_id: to(place) },
    ]);
  }
}

const own = (scope: Scope) => scope.cards.filter(({ player }) => commands(scope, player));
const faceDown = (scope: Scope) => own(scope).filter(({ piece }) => piece.face_down);
const secret = (scope: Scope) =>
  own(scope).filter(({ piece, zone }) => piece.face_down || !isPublic(zone));
const attached = (scope: Scope) =>
  permanents(scope).filter(({ piece }) => piece.attach_card_id !== undefined);

async function flip(scope: Scope): Promise<void> {
  const cards = permanents(scope);
  const base = await printed(cards);
  await forEach(scope, cards, (card) => {
    const face_down = !card.piece.face_down;
    const turn: Command = {
      type: "FLIP_CARD",
      zone: "table",
      card_id: card.id,
      face_down,
      pt: face_down ? "" : base(card),
    };
    return face_down && card.piece.pt ? [turn, setAttribute(card, "AttrPT", "")] : turn;
  });
}

function select(scope: Scope, place: Place, wanted: (piece: Piece) => boolean = () => true): void {
  scope.change({ selection: spotsFor(scope.state, cardsAt(scope.state, place).filter(wanted)) });
}

export const CARDS = {
  tap: {
    ...flag("Tap or untap", "AttrTapped", (piece) => piece.tapped),
    checked: undefined,
    keys: ["T"],
  },
  attack: flag("Attacking", "AttrAttacking", (piece) => piece.attacking),
  stayTapped: flag("Does not untap", "AttrDoesntUntap", (piece) => piece.doesnt_untap),
  flip: { label: "Turn over", keys: ["Alt+F"], when: onTable, run: flip },
  peek: {
    label: "Peek at the face",
    keys: ["Alt+L"],
    when: (scope) => faceDown(scope).length > 0,
    run: (scope) => reveal(scope, faceDown(scope), ({ player }) => player),
  },
  revealCards: {
    label: "Reveal to",
    when: (scope) => secret(scope).length > 0,
    choices: (scope) => audiences(scope, (player) => reveal(scope, secret(scope), () => player)),
  },
  attach: {
    label: "Attach to a card…",
    keys: ["Ctrl+Alt+A"],
    when: onTable,
    run: (scope) => scope.change({ aim: { kind: "attach", cards: permanents(scope) } }),
  },
  detach: {
    label: "Detach",
    keys: ["Ctrl+Alt+U"],
    when: (scope) => attached(scope).length > 0,
    run: (scope) =>
      forEach(scope, attached(scope), ({ id }) => ({
        type: "ATTACH_CARD",
        start_zone: "table",
        card_id: id,
      })),
  },
  arrow: {
    label: "Draw an arrow…",
    keys: ["Alt+A"],
    when: (scope) => plays(scope) && scope.cards.some(({ zone }) => isPublic(zone)),
    run: (scope) => scope.change({ aim: { kind: "arrow", cards: scope.cards } }),
  },
  annotate: {
    label: "Write a note…",
    keys: ["Alt+N"],
    when: onTable,
    run: (scope) =>
      askText(
        scope,
        "Note",
        "AttrAnnotation",
        permanents(scope)[0]?.piece.annotation ?? "",
        "lines",
      ),
  },
  colour: {
    label: "Colour",
    when: onTable,
    choices: (scope) =>
      CARD_COLOURS.map(([code, label]) => ({
        label,
        checked: permanents(scope).every(({ piece }) => piece.color === code),
        run: () =>
          forEach(scope, permanents(scope), (card) => setAttribute(card, "AttrColor", code)),
      })),
  },
  selectAll: {
    label: "Select all in the zone",
    keys: ["Ctrl+A"],
    when: (scope) =>
      scope.cards.every(({ zone }) => zone === "table" || zone === "hand" || zone === "stack"),
    run: (scope) => select(scope, scope.cards[0] ?? { player: scope.player, zone: "table" }),
  },
  selectRow: {
    label: "Select the row",
    keys: ["Ctrl+Shift+X"],
    when: ({ cards }) => cards[0]?.zone === "table",
    run: (scope) =>
      scope.cards[0] && select(scope, scope.cards[0], ({ y }) => y === scope.cards[0]?.piece.y),
  },
} satisfies Actions;

export const STRENGTH = {
  setStrength: {
    label: "Set power and toughness…",
    brief: "Set…",
    keys: ["Ctrl+P"],
    when: onTable,
    run: (scope) =>
      askText(scope, "Power and toughness", "AttrPT", permanents(scope)[0]?.piece.pt ?? ""),
  },
  resetStrength: {
    label: "Reset power and toughness",
    brief: "As printed",
    keys: ["Ctrl+Alt+0"],
    when: onTable,
    run: async (scope) => {
      const cards = permanents(scope);
      const base = await printed(cards);
      await forEach(scope, cards, (card) =>
        setAttribute(card, "AttrPT", card.piece.face_down ? "" : base(card)),
      );
    },
  },
  grow: boost(1, 1, ["Ctrl+Alt+="]),
  shrink: boost(-1, -1, ["Ctrl+Alt+-"]),
  morePower: boost(1, 0),
  lessPower: boost(-1, 0),
  moreToughness: boost(0, 1, ["Alt+="]),
  lessToughness: boost(0, -1, ["Alt+-"]),
} satisfies Actions;

export const CARD_COUNTERS: Actions = Object.fromEntries(
  COUNTER_COLOURS.flatMap((_, id) => counterActions(id)),
);
