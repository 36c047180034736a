/**
 * What the table shows at one moment. Pictures are immutable, and each event leads from one to the
 * next, so an animation never looks anything up in a later state.
 */

import type { CardView, Event, Face, Flight, View } from "../transport/messages.ts";
import { BLANK_JOURNAL, type Journal, note } from "./journal.ts";

export interface PictureCard {
  /** Names one element on the page for as long as the picture lasts. */
  readonly id: number;
  readonly key: string | null;
  readonly face: Face | null;
  /** Set while the card is in the air. It shows this flight's face until it has landed. */
  readonly flight: Flight | null;
  /** Whether it came face up by being turned where it lies. */
  readonly turned: boolean;
  /** Whether it was handed over by another seat, or drawn into groups, since the viewer last acted. */
  readonly received: boolean;
  /** In a trick, the seat that it came from. */
  readonly playedBy: number | null;
}

export interface Picture {
  /** Everything but the cards. In mid-animation, the cards of its zones are out of date. */
  readonly view: View;
  readonly cards: ReadonlyMap<string, readonly PictureCard[]>;
  /** The zones that have received cards, latest last, so that flights pass over the rest. */
  readonly arrivals: readonly string[];
  readonly journal: Journal;
  readonly nextId: number;
}

/**
 * The bare table on which the events that lead to `view` begin. After a reset, ids go on from
 * `nextId`, so that no element of the old picture is kept.
 */
export function bareTable(view: View, past: readonly Event[] = [], nextId = 0): Picture {
  const journal = past.reduce((noted, event) => note(noted, event, view), BLANK_JOURNAL);
  return {
    view: {
      ...view,
      to_act: [],
      over: false,
      winners: [],
      ranking: [],
      status: "",
      badge: null,
      seats: view.seats.map((seat) => ({ ...seat, badge: null })),
      zones: view.zones.map((zone) => ({ ...zone, groups: [], badge: null })),
      panels: [],
      markers: [],
      offers: view.offers.filter((offer) => offer.reusable),
    },
    cards: new Map(),
    arrivals: [],
    journal: { ...journal, spoken: [] },
    nextId,
  };
}

export function cardsIn(picture: Picture, zone: string): readonly PictureCard[] {
  return picture.cards.get(zone) ?? [];
}

export function shownFace(card: PictureCard): Face | null {
  return card.flight ? card.flight.face : card.face;
}

/** The picture of exactly this view, with cards keeping their elements where they can. */
export function settle(picture: Picture, view: View): Picture {
  return view.zones.reduce((next, zone) => arrange(next, zone.id, zone.cards), {
    ...picture,
    view,
  });
}

function withEachCard(picture: Picture, change: (card: PictureCard) => PictureCard): Picture {
  const cards = new Map([...picture.cards].map(([zone, held]) => [zone, held.map(change)]));
  return { ...picture, cards };
}

export function land(picture: Picture): Picture {
  return withEachCard(picture, (card) => (card.flight ? { ...card, flight: null } : card));
}

export function apply(picture: Picture, event: Event): Picture {
  return { ...changed(picture, event), journal: note(picture.journal, event, picture.view) };
}

function changed(picture: Picture, event: Event): Picture {
  const { view } = picture;
  switch (event.kind) {
    case "began":
      return event.counts.reduce((next, [zone, count]) => {
        const backs = Array.from({ length: count }, (_, at) => ({
          key: `${zone}/${at}`,
          face: null,
          played_by: null,
        }));
        return arrange(next, zone, backs);
      }, picture);
    case "moved":
      return move(picture, event.source, event.destination, event.cards);
    case "arranged":
      return arrange(picture, event.zone, event.cards);
    case "grouped": {
      const { zone, groups } = event;
      const zones = view.zones.map((old) => (old.id === zone ? { ...old, groups } : old));
      return { ...picture, view: { ...view, zones } };
    }
    case "acted": {
      const seen = (card: PictureCard) => (card.received ? { ...card, received: false } : card);
      const next = event.seat === view.seat ? withEachCard(picture, seen) : picture;
      if (view.to_act.includes(event.seat)) return next;
      return { ...next, view: { ...view, to_act: [event.seat] } };
    }
    case "turn":
      return { ...picture, view: { ...view, current: event.seat, to_act: [event.seat] } };
    case "status":
      return { ...picture, view: { ...view, status: event.text } };
    case "badge": {
      const { seat, zone, badge } = event;
      const seats = view.seats.map((old, number) => (number === seat ? { ...old, badge } : old));
      const zones = view.zones.map((old) => (old.id === zone ? { ...old, badge } : old));
      const table = seat === null && zone === null ? badge : view.badge;
      return { ...picture, view: { ...view, seats, zones, badge: table } };
    }
    case "markers": {
      const others = view.markers.filter((marker) => marker.seat !== event.seat);
      return { ...picture, view: { ...view, markers: [...others, ...event.markers] } };
    }
    case "seat": {
      const { kind: _, seat, ...change } = event;
      const seats = view.seats.map((old, at) => (at === seat ? { ...old, ...change } : old));
      return { ...picture, view: { ...view, seats } };
    }
    case "panel": {
      const { panel } = event;
      const known = view.panels.some((old) => old.id === panel.id);
      const panels = (known ? view.panels : [...view.panels, panel])
        .map((old) => (old.id === panel.id ? panel : old))
        .filter((each) => each.rows.length > 0);
      return { ...picture, view: { ...view, panels } };
    }
    // While the picture is held, nobody is being waited for.
    case "pause":
      return { ...picture, view: { ...view, to_act: [] } };
    case "revealed":
    case "log":
    case "shuffled":
    case "notice":
    case "finished":
      return picture;
  }
}

function move(picture: Picture, from: string, to: string, flights: readonly Flight[]): Picture {
  const source = [...cardsIn(picture, from)];
  const destination = [...cardsIn(picture, to)];
  const { zones, seat } = picture.view;
  const ownerOf = (id: string) => zones.find((zone) => zone.id === id)?.owner ?? null;
  const playedBy = ownerOf(from);
  // A card that is drawn into a hand in groups is soon sorted in among the others.
  const notable =
    playedBy !== null || zones.some(({ id, groups }) => id === to && groups.length > 0);
  const received = seat !== null && ownerOf(to) === seat && playedBy !== seat && notable;
  let { nextId } = picture;
  for (const flight of flights) {
    const shown = source.findIndex((card) => card.face && card.key === flight.key);
    const index = shown >= 0 ? shown : source.findLastIndex((card) => !card.face);
    const id = source.splice(index, 1)[0]?.id ?? nextId++;
    const face = flight.lands_up ? flight.face : null;
    destination.push({ id, key: flight.key, face, flight, turned: false, received, playedBy });
  }
  return {
    ...picture,
    cards: new Map(picture.cards).set(from, source).set(to, destination),
    arrivals: [...picture.arrivals.filter((zone) => zone !== to), to],
    nextId,
  };
}

/** Face-up cards are followed by key; the others take the remaining elements in order. */
function arrange(picture: Picture, zone: string, views: readonly CardView[]): Picture {
  const before = cardsIn(picture, zone);
  const staying = new Set(views.filter((card) => card.face).map((card) => card.key));
  const isFollowed = (card: PictureCard) => card.face !== null && staying.has(card.key ?? "");
  const followed = new Map(before.filter(isFollowed).map((card) => [card.key, card]));
  const spare = before.filter((card) => !isFollowed(card));
  let { nextId } = picture;
  const cards = views.map(({ key, face, played_by: playedBy }) => {
    const old = (face ? followed.get(key) : undefined) ?? spare.shift();
    const received = Boolean(face && old?.received);
    const turned = Boolean(face && old && (old.turned || !shownFace(old)));
    return {
      id: old?.id ?? nextId++,
      key,
      face,
      flight: old?.flight ?? null,
      turned,
      received,
      playedBy,
    };
  });
  return { ...picture, cards: new Map(picture.cards).set(zone, cards), nextId };
}
