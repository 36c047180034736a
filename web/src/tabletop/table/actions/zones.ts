/** What can be done to a library, a hand or a pile as a whole. */

import type { RevealCardsCommand, ZoneName } from "../../../transport/tabletop-messages.ts";
import { ZONE_NAMES } from "../../state/names.ts";
import { type Spot, spotsFor } from "../../state/spots.ts";
import { cardsAt, holdingAt, isPublic, UNSEEN } from "../../state/state.ts";
import { plays, type Scope } from "../scope.ts";
import { openView } from "../views.ts";
import { type Action, type Actions, askCount, audiences, eachRival, sends } from "./action.ts";
import { ANYWHERE, infoOf, move, playFaceDown, within } from "./moves.ts";

const AT_RANDOM = [-2];
const FIRST_HAND = 7;

const held = ({ state, player }: Scope, zone: ZoneName) => cardsAt(state, { player, zone });
const has = (zone: ZoneName) => (scope: Scope) => plays(scope) && held(scope, zone).length > 0;
const stocked = has("deck");

/** A negative count is from the bottom. */
function end(scope: Scope, count: number): Spot[] {
  const cards = held(scope, "deck");
  return spotsFor(scope.state, count < 0 ? cards.slice(count) : cards.slice(0, count));
}

function shift(
  label: string,
  count: 1 | -1,
  zone: ZoneName,
  x = ANYWHERE,
  keys?: string[],
): Action {
  return {
    label,
    keys,
    when: stocked,
    run: (scope) => move(scope, end(scope, count), within(zone, x)),
  };
}

function several(
  title: string,
  verb: string,
  run: (scope: Scope, count: number) => unknown,
  keys?: string[],
): Action {
  return {
    label: `${title}…`,
    keys,
    when: stocked,
    run: (scope) => askCount(scope, { title, verb }, (count) => run(scope, count)),
  };
}

function show(
  scope: Scope,
  zone_name: ZoneName,
  player_id?: number,
  more?: Partial<RevealCardsCommand>,
) {
  return scope.act(scope.player, [{ type: "REVEAL_CARDS", zone_name, player_id, ...more }]);
}

function revealing(label: string, zone: ZoneName, more?: Partial<RevealCardsCommand>): Action {
  const whom = more?.grant_write_access ? eachRival : audiences;
  return {
    label,
    when: has(zone),
    choices: (scope) => whom(scope, (player) => show(scope, zone, player, more)),
  };
}

function keeping(
  label: string,
  flag: "always_reveal_top_card" | "always_look_at_top_card",
  keys: string[],
): Action {
  const checked = ({ state, player }: Scope) =>
    holdingAt(state, { player, zone: "deck" })?.[flag] ?? false;
  const run = (scope: Scope) =>
    sends({ type: "CHANGE_ZONE_PROPERTIES", zone_name: "deck", [flag]: !checked(scope) })(scope);
  return { label, keys, when: plays, checked, run };
}

function viewing(zone: ZoneName, keys?: string[]): Action {
  const inSight = (scope: Scope) =>
    isPublic(zone) || held(scope, zone).some(({ id }) => id !== UNSEEN);
  return {
    label: `View ${ZONE_NAMES[zone]}`,
    keys,
    when: (scope) => plays(scope) || inSight(scope),
    run: (scope) => openView(scope, { player: scope.player, zone }),
  };
}

function emptying(from: ZoneName): Action {
  const ends: [string, ZoneName, number][] = [
    ["Top of library", "deck", 0],
    ["Bottom of library", "deck", ANYWHERE],
    ["Hand", "hand", ANYWHERE],
    ["Graveyard", "grave", ANYWHERE],
    ["Exile", "rfg", ANYWHERE],
  ];
  const choices = (scope: Scope) =>
    ends
      .filter(([, zone]) => zone !== from)
      .map(([label, zone, x]) => ({
        label,
        run: () => move(scope, spotsFor(scope.state, held(scope, from)), within(zone, x)),
      }));
  return { label: `Move all of ${ZONE_NAMES[from]} to`, when: has(from), choices };
}

async function sortHand(scope: Scope): Promise<unknown> {
  const cards = spotsFor(scope.state, held(scope, "hand"));
  const rows = await Promise.all(
    cards.map(async (card) => ({ card, row: (await infoOf(card))?.tableRow ?? 0 })),
  );
  rows.sort((a, b) => a.row - b.row || a.card.piece.name.localeCompare(b.card.piece.name));
  const toEnd = {
    start_zone: "hand",
    target_player_id: scope.player,
    target_zone: "hand",
    x: ANYWHERE,
  };
  return scope.act(
    scope.player,
    rows.map(({ card }) => ({
      type: "MOVE_CARD",
      ...toEnd,
      cards_to_move: { card: [{ card_id: card.id }] },
    })),
  );
}

function shuffleEnd(scope: Scope, count: number) {
  const size = Math.min(Math.abs(count), held(scope, "deck").length);
  return sends({
    type: "SHUFFLE",
    zone_name: "deck",
    ...(count > 0 ? { start: 0, end: size - 1 } : { start: -size, end: -1 }),
  })(scope);
}

export const LIBRARY = {
  draw: {
    label: "Draw a card",
    keys: ["Ctrl+D"],
    when: plays,
    run: sends({ type: "DRAW_CARDS", number: 1 }),
  },
  drawSeveral: several(
    "Draw cards",
    "Draw",
    (scope, number) => sends({ type: "DRAW_CARDS", number })(scope),
    ["Ctrl+E"],
  ),
  undoDraw: {
    label: "Undo the last draw",
    keys: ["Ctrl+Shift+D"],
    when: plays,
    run: sends({ type: "UNDO_DRAW" }),
  },
  shuffle: { label: "Shuffle", keys: ["Ctrl+S"], when: plays, run: sends({ type: "SHUFFLE" }) },
  shuffleTop: several("Shuffle the top cards", "Shuffle", shuffleEnd),
  shuffleBottom: several("Shuffle the bottom cards", "Shuffle", (scope, count) =>
    shuffleEnd(scope, -count),
  ),
  keepRevealed: keeping("Keep the top card revealed", "always_reveal_top_card", [
    "Ctrl+N",
    "Alt+R",
  ]),
  keepLooking: keeping("Keep looking at the top card", "always_look_at_top_card", [
    "Ctrl+Shift+N",
    "Alt+Shift+R",
  ]),
  playTop: shift("Play the top card", 1, "stack", ANYWHERE, ["Ctrl+Y"]),
  playTopFaceDown: {
    label: "Play the top card face down",
    keys: ["Ctrl+Shift+E"],
    when: stocked,
    run: (scope) => playFaceDown(scope, end(scope, 1)),
  },
  mill: shift("Mill a card", 1, "grave", ANYWHERE, ["Alt+Y"]),
  millSeveral: several(
    "Mill cards",
    "Mill",
    (scope, count) => move(scope, end(scope, count), within("grave")),
    ["Alt+M"],
  ),
  exileTop: shift("Exile the top card", 1, "rfg"),
  exileSeveral: several("Exile the top cards", "Exile", (scope, count) =>
    move(scope, end(scope, count), within("rfg")),
  ),
  topToBottom: shift("Put the top card on the bottom", 1, "deck"),
  drawBottom: shift("Draw the bottom card", -1, "hand"),
  millBottom: shift("Mill the bottom card", -1, "grave"),
  bottomToTop: shift("Put the bottom card on top", -1, "deck", 0),
  revealLibrary: revealing("Reveal the library to", "deck"),
  lendLibrary: revealing("Lend the library to", "deck", { grant_write_access: true }),
  revealTop: {
    label: "Reveal the top cards to",
    when: stocked,
    choices: (scope) =>
      audiences(scope, (player) => {
        const question = {
          title: "Reveal the top cards",
          verb: "Reveal",
          max: held(scope, "deck").length,
        };
        askCount(scope, question, (top_cards) => show(scope, "deck", player, { top_cards }));
      }),
  },
} satisfies Actions;

export const PILES = {
  mulligan: {
    label: "Take a mulligan…",
    keys: ["Ctrl+M"],
    when: plays,
    run: (scope) => {
      const question = has("hand")(scope)
        ? { title: "Take a mulligan", label: "Cards in the new hand" }
        : { title: "Deal a hand" };
      askCount(
        scope,
        { ...question, verb: "Shuffle and draw", first: FIRST_HAND, min: 0 },
        (number) => sends({ type: "MULLIGAN", number })(scope),
      );
    },
  },
  mulliganDown: {
    label: "Mulligan to one card fewer",
    when: has("hand"),
    run: (scope) => sends({ type: "MULLIGAN", number: held(scope, "hand").length - 1 })(scope),
  },
  sortHand: { label: "Sort the hand", keys: ["Ctrl+Shift+H"], when: has("hand"), run: sortHand },
  revealHand: revealing("Reveal the hand to", "hand"),
  lendHand: revealing("Lend the hand to", "hand", { grant_write_access: true }),
  revealRandom: revealing("Reveal a random card in hand to", "hand", { card_id: AT_RANDOM }),
  revealRandomDead: revealing("Reveal a random graveyard card to", "grave", { card_id: AT_RANDOM }),
  lendGraveyard: revealing("Lend the graveyard to", "grave", { grant_write_access: true }),
  revealSideboard: revealing("Reveal the sideboard to", "sb"),
  emptyHand: emptying("hand"),
  emptyGraveyard: emptying("grave"),
  emptyExile: emptying("rfg"),
} satisfies Actions;

export const VIEWS = {
  viewLibrary: viewing("deck", ["F3"]),
  viewTop: several(
    "View the top cards",
    "View",
    (scope, count) => openView(scope, { player: scope.player, zone: "deck" }, count),
    ["Ctrl+W", "Alt+W"],
  ),
  viewBottom: several(
    "View the bottom cards",
    "View",
    (scope, count) => openView(scope, { player: scope.player, zone: "deck" }, count, true),
    ["Ctrl+Shift+W", "Alt+Shift+W"],
  ),
  viewGraveyard: viewing("grave", ["F4"]),
  viewExile: viewing("rfg", ["Shift+F4"]),
  viewSideboard: viewing("sb", ["Ctrl+F3"]),
  viewHand: viewing("hand"),
  viewStack: viewing("stack"),
} satisfies Actions;
