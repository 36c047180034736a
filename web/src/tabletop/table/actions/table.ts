/** Every action, in the one table from which the menus, the keys and the keys dialog are made. */

import type { Action, Actions } from "./action.ts";
import { CARD_COUNTERS, CARDS, STRENGTH } from "./cards.ts";
import { GAME, PLAYER, TURN } from "./game.ts";
import { MOVES } from "./moves.ts";
import { TOKENS } from "./tokens.ts";
import { LIBRARY, PILES, VIEWS } from "./zones.ts";

export const GROUPS: Readonly<Record<string, Actions>> = {
  Library: LIBRARY,
  "Hand and piles": PILES,
  Windows: VIEWS,
  Turn: TURN,
  Cards: CARDS,
  "Moving cards": MOVES,
  "Power and toughness": STRENGTH,
  "Card counters": CARD_COUNTERS,
  Tokens: TOKENS,
  "Life, counters and dice": PLAYER,
  Game: GAME,
};

export const ACTIONS: ReadonlyMap<string, Action> = new Map(
  Object.values(GROUPS).flatMap(Object.entries),
);
