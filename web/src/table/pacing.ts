/** Turns an update's events into beats: pictures, and how long each is held at normal speed. */

import type { Sound } from "../preferences/sound.ts";
import type { Event, Moved, Notice, Panel, Revealed, Update } from "../transport/messages.ts";
import { isPatience } from "./layout/patience.ts";
import { apply, cardsIn, land, type Picture, settle } from "./picture.ts";

/** Something that holds up the queue until it has been dismissed. */
export type Reading =
  | { readonly kind: "notice"; readonly notice: Notice }
  | { readonly kind: "summary"; readonly panel: Panel };

export interface Beat {
  readonly picture: Picture;
  /** Time for cards to travel, which reduced motion does without. */
  readonly motionMs?: number;
  /** The beat lasts until the cards have come to rest, however late they set off. */
  readonly landing?: boolean;
  /** Time for a person to take the picture in. */
  readonly readingMs?: number;
  readonly reading?: Reading;
  readonly revealed?: Revealed;
  readonly sound?: Sound;
}

/** The duration of `--move` in the style sheet. */
const FLIGHT_MS = 380;
const STAGGER_MS = 60;
const LONGEST_DEAL_MS = 1100;
const MOST_LAUNCHES = 26;
const DEAL_SIZE = 8;
const THINKING_MS = 420;
const FOLLOW_UP_MS = 320;
const LOOK_MS = 800;
const REVEAL_MS = 1500;

/** A run of events ends where the picture is held, so a last trick is no part of the next deal. */
function runsOf(events: readonly Event[]): Event[][] {
  const runs: Event[][] = [[]];
  for (const event of events) {
    runs.at(-1)?.push(event);
    const held = event.kind === "panel" ? event.open : ["pause", "notice"].includes(event.kind);
    if (held) runs.push([]);
  }
  return runs;
}

class Timeline {
  readonly beats: Beat[] = [];
  private airborne: Moved | null = null;
  /** Zones that have received faces which nobody has had time to look at. */
  private readonly unread = new Set<string>();
  private dealing = false;
  private batch = 1;
  private staggerMs = STAGGER_MS;
  private launches = 0;

  /** In a patience the player has just made the move, and may make the next while cards glide. */
  private hurried = false;

  constructor(public picture: Picture) {}

  /** Many cards fly close together, so that a deal of any size is brisk. */
  expect(run: readonly Event[]): void {
    const flights = run.reduce(
      (sum, event) =>
        sum + (event.kind === "moved" && !this.isSweep(event) ? event.cards.length : 0),
      0,
    );
    this.dealing = flights >= DEAL_SIZE || run.some((event) => event.kind === "began");
    const acted = run.some((event) => event.kind === "acted");
    this.hurried = acted && isPatience(this.picture.view);
    this.batch = Math.ceil(flights / MOST_LAUNCHES);
    this.staggerMs = Math.min(STAGGER_MS, LONGEST_DEAL_MS / flights);
  }

  hold(beat: Omit<Beat, "picture">): void {
    this.beats.push({ picture: this.picture, ...beat });
  }

  /** Waits for the cards in the air, then lets them lie as they will. */
  touchDown(): void {
    if (!this.airborne) return;
    if (!this.hurried) this.hold({ motionMs: FLIGHT_MS, landing: true });
    this.picture = land(this.picture);
    this.airborne = null;
    this.launches = 0;
  }

  /** Holds the picture if asked to, or if nobody has had time to look at the cards shown. */
  look(asked = false): void {
    this.touchDown();
    if (asked || this.unread.size > 0) this.hold({ readingMs: LOOK_MS });
    this.unread.clear();
  }

  /** Another seat acts without waiting to be told that the last card played has been seen. */
  think(readingMs: number): void {
    const last = this.zone(this.picture.arrivals.at(-1));
    if (last?.visibility === "public") this.unread.add(last.id);
    this.hold({ readingMs });
  }

  fly(event: Moved): void {
    if (this.unread.has(event.source)) this.look();
    const sweep = this.isSweep(event);
    const showsFaces = event.cards.some((card) => card.lands_up);
    const joins = !showsFaces && this.airborne?.destination === event.destination;
    const afterSweep = this.airborne !== null && this.isSweep(this.airborne);
    if (!joins && (sweep || afterSweep || !this.dealing)) this.touchDown();
    if (sweep) {
      this.picture = apply(this.picture, showsFaces ? event : this.asTheyLie(event));
      if (!joins) this.hold({ sound: "sweep" });
    } else if (this.hurried) {
      this.picture = apply(this.picture, event);
      this.hold({ sound: "card" });
    } else {
      for (const card of event.cards) this.launch({ ...event, cards: [card] });
    }
    this.airborne = event;
    if (showsFaces) this.unread.add(event.destination);
  }

  /** A card turned up where it lies gets a moment to itself; one that was covered does not. */
  arrange(event: Event & { kind: "arranged" }): void {
    if (!this.dealing) this.touchDown();
    const known = new Set(cardsIn(this.picture, event.zone).map((card) => card.face && card.key));
    this.picture = apply(this.picture, event);
    if (
      !this.dealing &&
      !this.hurried &&
      event.cards.some((card) => card.face && !known.has(card.key))
    ) {
      this.hold({ readingMs: FOLLOW_UP_MS });
    }
  }

  private zone(id: string | undefined) {
    return this.picture.view.zones.find((zone) => zone.id === id);
  }

  /** A trick is taken, and cards are gathered into a stock, all at once. */
  private isSweep({ source, destination }: Moved): boolean {
    const to = this.zone(destination);
    return (
      this.zone(source)?.layout === "trick" || (to?.owner === null && to.visibility === "hidden")
    );
  }

  /** Cards that will land face down may go in any order, so they keep their layers on the way. */
  private asTheyLie(event: Moved): Moved {
    const keys = cardsIn(this.picture, event.source).map((card) => card.key);
    const cards = event.cards.toSorted((a, b) => keys.indexOf(a.key) - keys.indexOf(b.key));
    return { ...event, cards };
  }

  private launch(event: Moved): void {
    this.picture = apply(this.picture, event);
    const launch = this.launches++;
    if (launch % this.batch > 0) return;
    const sound = !this.dealing ? "card" : launch % (6 * this.batch) === 0 ? "deal" : undefined;
    this.hold({ motionMs: this.staggerMs * this.batch, sound });
  }
}

/** `waitsFor` says which seats are given time to think: those not played at this table. */
export function pace(
  from: Picture,
  update: Update,
  waitsFor: (seat: number) => boolean,
  lastActor: number | null,
): Beat[] {
  // No event tells of a fan, and cards that land on a pile should lie at once as they will stay.
  const fanOf = (id: string) => update.view.zones.find((zone) => zone.id === id)?.fan ?? 0;
  const zones = from.view.zones.map((zone) => ({ ...zone, fan: fanOf(zone.id) }));
  const timeline = new Timeline({ ...from, view: { ...from.view, zones } });
  const tell = (event: Event) => {
    if (event.kind === "moved") return timeline.fly(event);
    if (event.kind === "arranged") return timeline.arrange(event);
    if (event.kind !== "shuffled" && event.kind !== "log") timeline.touchDown();
    timeline.picture = apply(timeline.picture, event);
    if (event.kind === "began") timeline.hold({ motionMs: FOLLOW_UP_MS });
    if (event.kind === "pause") timeline.look(true);
    if (event.kind === "revealed") timeline.hold({ revealed: event, readingMs: REVEAL_MS });
    if (event.kind === "notice") {
      timeline.look();
      timeline.hold({ reading: { kind: "notice", notice: event } });
    }
    if (event.kind === "panel" && event.open && event.panel.rows.length > 0) {
      timeline.look();
      timeline.hold({ reading: { kind: "summary", panel: event.panel } });
    }
    if (event.kind === "acted" && waitsFor(event.seat)) {
      timeline.think(event.seat === lastActor ? FOLLOW_UP_MS : THINKING_MS);
    }
  };
  for (const run of runsOf(update.events)) {
    timeline.expect(run);
    run.forEach(tell);
  }
  timeline.touchDown();
  return [...timeline.beats, { picture: settle(timeline.picture, update.view) }];
}
