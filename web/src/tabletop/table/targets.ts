/** What an element of the table stands for, and what each thing does when it is asked to. */

import type { Counter } from "../../transport/tabletop-messages.ts";
import { capitalised, counterName, ZONE_NAMES } from "../state/names.ts";
import { readPlace, type Spot, spotsOf } from "../state/spots.ts";
import {
  cardsAt,
  identityOf,
  isHidden,
  isPublic,
  nameOf,
  type Place,
  personOf,
} from "../state/state.ts";
import { ARROW_COLOURS, attach, point } from "./actions/cards.ts";
import { counterEntries } from "./actions/game.ts";
import { CARD_MENU, entriesOf, PLAYER_MENU, perform, ZONE_MENUS } from "./actions/menus.ts";
import type { Point } from "./layout/geometry.ts";
import { commands, type Desk, type Entries, plays, refreshed, type Scope, tell } from "./scope.ts";
import { openView } from "./views.ts";

export type Target =
  | { readonly kind: "card"; readonly player: number; readonly spot: Spot }
  | { readonly kind: "counter"; readonly player: number; readonly counter: Counter }
  | { readonly kind: "plate"; readonly player: number }
  | ({ readonly kind: "pile" | "area" } & Place);

const MARKED =
  "[data-card], [data-counter], [data-plate], [data-pile], [data-area], button, input, select, label";

export function targetOf({ state }: Scope, element: EventTarget | null): Target | null {
  const marked = element instanceof Element ? element.closest<HTMLElement>(MARKED) : null;
  const { card, counter, plate, pile, area } = marked?.dataset ?? {};
  const spot = spotsOf(state).get(Number(card));
  if (spot) return { kind: "card", player: spot.player, spot };
  if (counter) {
    const [player = -1, id] = counter.split(":").map(Number);
    const found = personOf(state, player)?.counters.find((each) => each.id === id);
    return found ? { kind: "counter", player, counter: found } : null;
  }
  if (plate) return { kind: "plate", player: Number(plate) };
  if (pile) return { kind: "pile", ...readPlace(pile) };
  return area ? { kind: "area", ...readPlace(area) } : null;
}

/** A pile stands for its top card. */
export function cardOf({ state }: Scope, target: Target | null): Spot | undefined {
  if (target?.kind === "card") return target.spot;
  if (target?.kind !== "pile" || target.zone === "hand") return undefined;
  const top = cardsAt(state, target).at(isHidden(target.zone) ? 0 : -1);
  return top && spotsOf(state).get(top.key);
}

export const isSelected = (scope: Scope, { piece }: Spot) =>
  scope.cards.some((each) => each.piece.key === piece.key);

/** A selected card brings the rest of the selection along. */
export function company(scope: Scope, spot: Spot): readonly Spot[] {
  return isSelected(scope, spot) ? scope.cards : [spot];
}

export function toggle(scope: Scope, spot: Spot): void {
  const others = scope.cards.filter(({ piece }) => piece.key !== spot.piece.key);
  scope.change({ selection: isSelected(scope, spot) ? others : [...others, spot] });
}

/** A judge acts on a card as its player. Anyone else acts as themselves. */
function over(scope: Scope, spot: Spot): Scope {
  return {
    ...scope,
    cards: company(scope, spot),
    player: scope.judge ? spot.player : scope.player,
  };
}

function menuOf(scope: Scope, target: Target): { title: string; entries: Entries; card?: Spot } {
  const theirs = { ...scope, player: target.player, cards: [] };
  const name = nameOf(scope.state, target.player);
  switch (target.kind) {
    case "card": {
      const within = over(scope, target.spot);
      const single = identityOf(target.spot.piece)?.name ?? "Face-down card";
      const title = within.cards.length > 1 ? `${within.cards.length} cards` : single;
      return { title, entries: entriesOf(within, CARD_MENU), card: target.spot };
    }
    case "counter":
      return {
        title: capitalised(counterName(target.counter)),
        entries: plays(theirs) ? counterEntries(theirs, target.counter) : [],
      };
    case "plate":
      return {
        title: name,
        entries: entriesOf(
          theirs,
          commands(theirs) ? PLAYER_MENU : ["viewGraveyard", "viewExile", "viewHand", "-", "kick"],
        ),
      };
    default: {
      const anyones = target.zone === "table" && !commands(theirs);
      const title = anyones ? "Table" : `${name}'s ${ZONE_NAMES[target.zone]}`;
      return {
        title,
        entries: entriesOf(anyones ? { ...scope, cards: [] } : theirs, ZONE_MENUS[target.zone]),
      };
    }
  }
}

export function openMenu(scope: Scope, target: Target, at: Point): void {
  const menu: Desk["menu"] = { at, ...menuOf(scope, target) };
  if (menu.entries.length === 0 && !menu.card) return;
  scope.change({ menu, ...(menu.card && { selection: company(scope, menu.card) }) });
}

/** A double click, or Enter. */
export function activate(scope: Scope, target: Target): void {
  if (target.kind === "card") {
    const within = over(scope, target.spot);
    const { zone } = target.spot;
    const cards = within.cards.filter((card) => card.zone === zone);
    if (!perform({ ...within, cards }, zone === "table" ? "tap" : "play") && plays(scope)) {
      tell(scope, `That card is ${nameOf(scope.state, target.player)}'s.`);
    }
  } else if (target.kind === "pile" && target.zone === "deck") {
    perform({ ...scope, player: target.player }, "draw");
  }
}

/** A single click on a pile opens it, but for the library, where a look is not taken lightly. */
export function openPile(scope: Scope, place: Place): boolean {
  const opens = isPublic(place.zone) || (place.zone === "sb" && plays(scope, place.player));
  if (opens) void openView(scope, place);
  return opens;
}

/** What an arrow that ends there points at: a card in the open, or else a player. */
export function arrowEnd(scope: Scope, target: Target | null): Spot | number | undefined {
  const card = cardOf(scope, target);
  if (card && isPublic(card.zone)) return card;
  return target?.kind === "plate" || target?.kind === "counter" ? target.player : undefined;
}

/** Ends an aim at the target. Anything that cannot be one cancels it. */
export function strike(scope: Scope, target: Target | null): void {
  const { aim } = scope.desk;
  const cards = refreshed(scope.state, aim?.cards ?? []);
  const end = arrowEnd(scope, target);
  scope.change({ aim: null });
  if (aim?.kind === "attach" && target?.kind === "card") attach(scope, cards, target.spot);
  if (aim?.kind === "arrow" && end !== undefined) point(scope, cards, end, ARROW_COLOURS.red);
}
