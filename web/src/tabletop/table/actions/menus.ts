/** Which actions each menu has. Those that cannot be taken now are left out. */

import type { ZoneName } from "../../../transport/tabletop-messages.ts";
import { COUNTER_COLOURS, PHASES } from "../../state/names.ts";
import type { Entries, Entry, Scope } from "../scope.ts";
import { STRENGTH } from "./cards.ts";
import { ACTIONS } from "./table.ts";
import { relatedEntries } from "./tokens.ts";

/** An action's id, "-" for a divider, a submenu, or entries that depend on the cards. */
type Item = string | Submenu | ((scope: Scope) => Entries);
interface Submenu {
  readonly label: string;
  readonly items: Outline;
}
export type Outline = readonly Item[];

const sub = (label: string, ...items: Item[]): Submenu => ({ label, items });
const coloured = (prefix: string) => COUNTER_COLOURS.map((_, id) => `${prefix}${id}`);

const LIBRARY: Outline = [
  ...[
    "draw",
    "drawSeveral",
    "undoDraw",
    "-",
    "shuffle",
    "-",
    "viewLibrary",
    "viewTop",
    "viewBottom",
    "-",
  ],
  sub(
    "Top of the library",
    "playTop",
    "playTopFaceDown",
    "-",
    "mill",
    "millSeveral",
    "exileTop",
    "exileSeveral",
    "-",
    "topToBottom",
    "shuffleTop",
  ),
  sub("Bottom of the library", "drawBottom", "millBottom", "bottomToTop", "shuffleBottom"),
  ...["-", "revealTop", "revealLibrary", "lendLibrary", "keepRevealed", "keepLooking"],
];

const HAND: Outline = [
  "mulligan",
  "mulliganDown",
  "-",
  "viewHand",
  "sortHand",
  "emptyHand",
  "-",
  "revealHand",
  "revealRandom",
  "lendHand",
];
const COUNTERS: Outline = ["gainLife", "loseLife", "setLife", "-", "counters", "newCounter"];

const TABLE: Outline = [
  ...["untapAll", "nextPhase", "pass"],
  sub("Phase", ...PHASES.map((_, phase) => `phase${phase}`)),
  ...["reverse", "-", "token", "repeatToken", "-", "dice", "coin"],
  sub("Life and counters", ...COUNTERS),
  ...["-", "clearArrows", "selectAll"],
];

export const ZONE_MENUS: Readonly<Record<ZoneName, Outline>> = {
  deck: LIBRARY,
  hand: HAND,
  table: TABLE,
  stack: ["viewStack"],
  grave: ["viewGraveyard", "emptyGraveyard", "revealRandomDead", "lendGraveyard"],
  rfg: ["viewExile", "emptyExile"],
  sb: ["viewSideboard", "revealSideboard"],
};

export const PILES_MENU: Outline = [
  ...ZONE_MENUS.grave,
  "-",
  ...ZONE_MENUS.rfg,
  "-",
  ...ZONE_MENUS.sb,
];
const ZONES: Outline = [
  sub("Library", ...LIBRARY),
  sub("Hand", ...HAND),
  sub("Piles", ...PILES_MENU),
];

export const GAME_MENU: Outline = [
  "actAs",
  "-",
  "chat",
  "keys",
  "settings",
  "-",
  "concede",
  "unconcede",
  "kick",
  "leave",
];
export const PLAYER_MENU: Outline = [...COUNTERS, "-", ...ZONES, "-", "concede", "unconcede"];
export const WHOLE_MENU: Outline = [...ZONES, sub("Table", ...TABLE), "-", ...GAME_MENU];

export const CARD_MENU: Outline = [
  ...["play", "playFaceDown", "tap", "flip", "peek", "revealCards", "-"],
  sub(
    "Move to",
    "toTable",
    "toStack",
    "toHand",
    "toGraveyard",
    "toExile",
    "toExileFaceDown",
    "-",
    "toTop",
    "toBottom",
    "toDepth",
    "toSideboard",
    "-",
    "give",
  ),
  ...["attach", "detach", "arrow", "-"],
  sub("Add a counter", ...coloured("addCounter"), "-", sub("Set", ...coloured("setCounter"))),
  sub("Remove a counter", ...coloured("removeCounter")),
  sub("Power and toughness", ...Object.keys(STRENGTH)),
  sub("Mark", "attack", "stayTapped", "annotate", "colour"),
  "-",
  relatedEntries,
  (scope) => (relatedEntries(scope).length > 1 ? entriesOf(scope, ["createAll"]) : []),
  ...["clone", "-"],
  sub("Select", "selectRow", "selectAll"),
];

function entryFor(scope: Scope, id: string, nested: boolean): Entry[] {
  const action = ACTIONS.get(id);
  if (!action) throw new Error(`A menu names the unknown action ${id}`);
  if (!action.when(scope)) return [];
  const { label, brief, swatch, checked, run, choices } = action;
  const entries = choices && tidied(choices(scope));
  const entry = {
    label: (nested && brief) || label,
    action: id,
    swatch,
    checked: checked?.(scope),
  };
  return [{ ...entry, entries, run: run && (() => void run(scope)) }];
}

/** With no empty submenus, and dividers only between entries. */
function tidied(entries: Entries): Entries {
  const filled = entries.filter((entry) => entry?.entries?.length !== 0);
  const last = filled.findLastIndex(Boolean);
  return filled.filter((entry, at) => entry || (at < last && filled[at - 1]));
}

export function entriesOf(scope: Scope, outline: Outline, nested = false): Entries {
  const expand = (item: Item): Entries => {
    if (typeof item === "function") return item(scope);
    if (typeof item === "string") return item === "-" ? [null] : entryFor(scope, item, nested);
    return [{ label: item.label, entries: entriesOf(scope, item.items, true) }];
  };
  return tidied(outline.flatMap(expand));
}

/** Takes an action by its id, as a key or a button does. Says whether it could be taken. */
export function perform(scope: Scope, id: string, at = { x: 120, y: 80 }): boolean {
  const [entry] = entryFor(scope, id, false);
  if (entry?.entries?.length)
    scope.change({ menu: { at, title: entry.label, entries: entry.entries } });
  entry?.run?.();
  return entry !== undefined;
}
