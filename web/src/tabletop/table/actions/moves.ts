/** Moving and playing cards, whether by drag, double click, menu or key. */

import type { CardToMove, Command, ZoneName } from "../../../transport/tabletop-messages.ts";
import { basicLandColour, type CardInfo, gridRow, lookUp, SPELL_ROW } from "../../cards/index.ts";
import { placeKey, type Spot } from "../../state/spots.ts";
import { cardsAt, identityOf, isHidden, isPublic } from "../../state/state.ts";
import type { Destination } from "../layout/dropping.ts";
import { commands, moverFor, type Scope } from "../scope.ts";
import { type Action, type Actions, askCount, eachRival, onTable, permanents } from "./action.ts";

const CREATURE_Y = 0;
const UNKNOWN_Y = 1;
const LAND_Y = 2;
/** As an `x`: the end of a zone, or on the table a pile of the same name. */
export const ANYWHERE = -1;
const EMPTY_PILE = -2;

/** The `x` for a card in that row. One creature on another would hide its counters and strength. */
export const pileFor = (y: number) => (y === CREATURE_Y ? EMPTY_PILE : ANYWHERE);

export async function infoOf({ piece }: Spot): Promise<CardInfo | null> {
  const name = identityOf(piece)?.name;
  return name ? lookUp(name) : null;
}

export const rowFor = (info: CardInfo | null) => (info ? gridRow(info) : UNKNOWN_Y);

async function carried(card: Spot, to: Destination, faceDown: boolean): Promise<CardToMove> {
  if (faceDown) return { card_id: card.id, face_down: true };
  if (to.zone !== "table" || card.zone === "table") return { card_id: card.id };
  const info = await infoOf(card);
  return { card_id: card.id, pt: info?.properties.pt, tapped: info?.entersTapped };
}

/** The cards share a zone. An attached card cannot be moved on the table until it is detached. */
async function moveCommands(
  cards: readonly Spot[],
  to: Destination,
  faceDown: boolean,
): Promise<Command[]> {
  const attached = cards.filter(
    ({ piece }) => to.zone === "table" && piece.attach_card_id !== undefined,
  );
  return [
    ...attached.map(
      ({ id }): Command => ({ type: "ATTACH_CARD", start_zone: "table", card_id: id }),
    ),
    {
      type: "MOVE_CARD",
      start_player_id: cards[0]?.player,
      start_zone: cards[0]?.zone,
      cards_to_move: { card: await Promise.all(cards.map((card) => carried(card, to, faceDown))) },
      target_player_id: to.player,
      target_zone: to.zone,
      x: to.x,
      y: to.y ?? 0,
      is_reversed: to.fromBottom,
    },
  ];
}

type Router = (card: Spot) => Destination | Promise<Destination>;

export async function move(
  scope: Scope,
  cards: readonly Spot[],
  route: Router,
  faceDown = false,
): Promise<void> {
  const trips = await Promise.all(cards.map(async (card) => ({ card, to: await route(card) })));
  for (const start of new Map(cards.map((card) => [placeKey(card), card])).values()) {
    const mover = moverFor(scope, start);
    if (mover === null) continue;
    const own = trips.filter(({ card }) => placeKey(card) === placeKey(start));
    const ends = [...new Map(own.map(({ to }) => [JSON.stringify(to), to]))];
    // One command shifts the positions that the next would use, unless the lowest cards go first.
    const parties =
      isHidden(start.zone) && ends.length > 1
        ? own
            .toSorted((a, b) => b.card.id - a.card.id)
            .map(({ card, to }) => ({ to, cards: [card] }))
        : ends.map(([end, to]) => ({
            to,
            cards: own.filter((trip) => JSON.stringify(trip.to) === end).map(({ card }) => card),
          }));
    const lists = await Promise.all(
      parties.map((party) => moveCommands(party.cards, party.to, faceDown)),
    );
    await scope.act(mover, lists.flat());
  }
}

const movable = (scope: Scope) => scope.cards.filter((card) => moverFor(scope, card) !== null);
const offTable = (scope: Scope) => movable(scope).filter(({ zone }) => zone !== "table");

/** Where the player has put another of its name, if any, tells what the database cannot. */
function guessedRow({ state }: Scope, player: number, card: Spot): number {
  const name = identityOf(card.piece)?.name;
  if (!name) return UNKNOWN_Y;
  const twin = cardsAt(state, { player, zone: "table" }).find(
    (piece) => piece.name === name && !piece.face_down && piece.attach_card_id === undefined,
  );
  return twin?.y ?? (basicLandColour(name) ? LAND_Y : UNKNOWN_Y);
}

async function toTable(scope: Scope, card: Spot): Promise<Destination> {
  const player = moverFor(scope, card) ?? card.player;
  const info = await infoOf(card);
  const y = info ? gridRow(info) : guessedRow(scope, player, card);
  return { player, zone: "table", x: pileFor(y), y };
}

/** Lands go to the table. The rest go to the stack, and from there to the table or graveyard. */
export function play(scope: Scope, cards: readonly Spot[]): Promise<void> {
  return move(scope, cards, async (card) => {
    const row = (await infoOf(card))?.tableRow;
    const { player } = card;
    const inRow = await toTable(scope, card);
    if (!commands(scope, player) || inRow.y === LAND_Y) return inRow;
    if (card.zone !== "stack") return { player, zone: "stack", x: ANYWHERE };
    return row === SPELL_ROW ? { player, zone: "grave", x: ANYWHERE } : inRow;
  });
}

/** Always to the first row, since a row or a pile chosen by its name would give the card away. */
export function playFaceDown(scope: Scope, cards: readonly Spot[]): Promise<void> {
  const route = (card: Spot): Destination => ({
    player: moverFor(scope, card) ?? card.player,
    zone: "table",
    x: ANYWHERE,
    y: 0,
  });
  return move(scope, cards, route, true);
}

export function within(zone: ZoneName, x = ANYWHERE): Router {
  return ({ player }) => ({ player, zone, x });
}

function sendTo(
  where: string,
  zone: ZoneName,
  x: number,
  keys?: string[],
  faceDown = false,
): Action {
  const meant = (scope: Scope) =>
    scope.cards.filter(
      (card) => commands(scope, card.player) && (card.zone !== zone || zone === "deck" || faceDown),
    );
  return {
    label: `Move to ${where.toLowerCase()}`,
    brief: where,
    keys,
    when: (scope) => meant(scope).length > 0,
    run: (scope) => move(scope, meant(scope), within(zone, x), faceDown && isPublic(zone)),
  };
}

export const MOVES = {
  play: {
    label: "Play",
    when: (scope) => offTable(scope).length > 0,
    run: (scope) => play(scope, offTable(scope)),
  },
  playFaceDown: {
    label: "Play face down",
    when: (scope) => offTable(scope).length > 0,
    run: (scope) => playFaceDown(scope, offTable(scope)),
  },
  toTable: {
    label: "Move to table",
    brief: "Table",
    when: (scope) => offTable(scope).length > 0,
    run: (scope) => move(scope, offTable(scope), (card) => toTable(scope, card)),
  },
  toHand: sendTo("Hand", "hand", ANYWHERE, ["Alt+H"]),
  toStack: sendTo("Stack", "stack", ANYWHERE),
  toGraveyard: sendTo("Graveyard", "grave", ANYWHERE, ["Ctrl+Delete", "Ctrl+Backspace"]),
  toExile: sendTo("Exile", "rfg", ANYWHERE, ["Alt+X"]),
  toExileFaceDown: sendTo("Exile, face down", "rfg", ANYWHERE, [], true),
  toTop: sendTo("Top of library", "deck", 0),
  toBottom: sendTo("Bottom of library", "deck", ANYWHERE, ["Ctrl+B"]),
  toDepth: {
    label: "Move into library at a depth…",
    brief: "Library, at a depth…",
    when: (scope) => scope.cards.some(({ player }) => commands(scope, player)),
    run: (scope) =>
      askCount(
        scope,
        { title: "Put into the library", label: "Place from the top", verb: "Put there", first: 2 },
        (place) => move(scope, movable(scope), within("deck", place - 1)),
      ),
  },
  toSideboard: sendTo("Sideboard", "sb", ANYWHERE),
  give: {
    label: "Give control to",
    when: onTable,
    choices: (scope) =>
      eachRival(scope, (player) =>
        move(scope, permanents(scope), ({ piece }) => ({
          player,
          zone: "table",
          x: ANYWHERE,
          y: piece.y,
        })),
      ),
  },
} satisfies Actions;
