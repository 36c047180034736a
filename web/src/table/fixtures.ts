/** Builders of views for the unit tests. */

import type { CardView, OfferView, Update, View, ZoneView } from "../transport/messages.ts";

const SUITS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** A face-up card such as "10H", whose key is its name. */
export function card(name: string): CardView {
  const face = { rank: name.slice(0, -1), suit: SUITS[name.slice(-1)] ?? "" };
  return { key: name, face, played_by: null };
}

export function back(key: string): CardView {
  return { key, face: null, played_by: null };
}

/** `holding` is the names of face-up cards, or a number of face-down ones. */
export function zone(
  id: string,
  holding: string[] | number,
  rest: Partial<ZoneView> = {},
): ZoneView {
  const cards =
    typeof holding === "number"
      ? Array.from({ length: holding }, (_, index) => back(`${id}/${index}`))
      : holding.map(card);
  return {
    id,
    label: id,
    owner: null,
    position: "center",
    row: 0,
    layout: "pile",
    visibility: typeof holding === "number" ? "hidden" : "public",
    ordered: false,
    badge: null,
    emblem: "",
    why: "",
    fan: 0,
    count: cards.length,
    groups: [],
    cards,
    ...rest,
  };
}

export function hand(seat: number, holding: string[] | number): ZoneView {
  return zone(`hand${seat}`, holding, { owner: seat, layout: "spread", visibility: "owner" });
}

export function offer(action: string, rest: Partial<OfferView>): OfferView {
  const plain = { button: false, required: false, reusable: false, automatic: false };
  const place = { seat: 0, area: null, zone: null };
  const demand = {
    cards: null,
    pick: null,
    values: null,
    columns: null,
    slider: null,
    groups: null,
  };
  return { action, label: action, why: "", confirm: "", ...plain, ...place, ...demand, ...rest };
}

export function view(zones: ZoneView[], rest: Partial<View> = {}, players = 2): View {
  return {
    seat: 0,
    current: 0,
    to_act: [0],
    round: 1,
    direction: 1,
    house_rules: null,
    anticlockwise: false,
    paused: false,
    over: false,
    winners: [],
    ranking: [],
    fault: null,
    status: "",
    badge: null,
    player_layout: "aroundTable",
    seats: Array.from({ length: players }, (_, controller) => ({
      badge: null,
      score: null,
      team: null,
      active: true,
      controller,
    })),
    panels: [],
    markers: [],
    zones,
    offers: [],
    ...rest,
  };
}

export function update(shown: View, rest: Partial<Update> = {}): Update {
  return {
    type: "update",
    reset: false,
    past: [],
    events: [],
    can_undo: false,
    view: shown,
    decision: 0,
    stop: null,
    ...rest,
  };
}
