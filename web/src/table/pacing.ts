/** Turns an update's events into beats: pictures, and how long each is held at normal speed. */

import type { Event, Moved, Notice, Update } from "../transport/messages.ts";
import { apply, cardsIn, land, type Picture, settle } from "./picture.ts";

export interface Beat {
  readonly picture: Picture;
  /** Time for cards to travel, which reduced motion does without. */
  readonly motionMs?: number;
  /** Time for a person to take the picture in. */
  readonly readingMs?: number;
  /** The beat lasts until this has been dismissed. */
  readonly notice?: Notice;
}

/** The duration of `--move` in the style sheet. */
const FLIGHT_MS = 380;
const STAGGER_MS = 65;
const LONGEST_DEAL_MS = 1500;
const MOST_LAUNCHES = 40;
const DEAL_SIZE = 8;
const THINKING_MS = 650;
const FOLLOW_UP_MS = 380;
const LOOK_MS = 750;

class Timeline {
  readonly beats: Beat[] = [];
  private airborne: Moved | null = null;
  /** Zones that have received faces which nobody has had time to look at. */
  private readonly unread = new Set<string>();
  private readonly dealing: boolean;
  private readonly batch: number;
  private readonly staggerMs: number;

  constructor(
    public picture: Picture,
    events: readonly Event[],
  ) {
    const flights = events.reduce((sum, e) => sum + (e.kind === "moved" ? e.cards.length : 0), 0);
    this.dealing = flights >= DEAL_SIZE || events.some((event) => event.kind === "began");
    this.batch = Math.ceil(flights / MOST_LAUNCHES);
    this.staggerMs = Math.min(STAGGER_MS, (LONGEST_DEAL_MS * this.batch) / flights);
  }

  hold(beat: Omit<Beat, "picture">): void {
    this.beats.push({ picture: this.picture, ...beat });
  }

  /** Waits for the cards in the air, then lets them lie as they will. */
  touchDown(): void {
    if (!this.airborne) return;
    this.hold({ motionMs: FLIGHT_MS });
    this.picture = land(this.picture);
    this.airborne = null;
  }

  /** Holds the picture if cards have been shown that nobody has had time to look at. */
  look(): void {
    this.touchDown();
    if (this.unread.size > 0) this.hold({ readingMs: LOOK_MS });
    this.unread.clear();
  }

  /** Another seat acts without waiting to be told that the last card played has been seen. */
  think(readingMs: number): void {
    const { view, arrivals } = this.picture;
    const last = view.zones.find((zone) => zone.id === arrivals.at(-1));
    if (last?.visibility === "public") this.unread.add(last.id);
    this.hold({ readingMs });
  }

  fly(event: Moved): void {
    if (this.unread.has(event.source)) this.look();
    const showsFaces = event.cards.some((card) => card.lands_up);
    const sweeping = !showsFaces && this.airborne?.destination === event.destination;
    if (!this.dealing && !sweeping) this.touchDown();
    for (let start = 0; start < event.cards.length; start += this.batch) {
      const cards = event.cards.slice(start, start + this.batch);
      this.picture = apply(this.picture, { ...event, cards });
      this.hold({ motionMs: this.staggerMs });
    }
    this.airborne = event;
    if (showsFaces) this.unread.add(event.destination);
  }

  /** A card turned up where it lies gets a moment to itself; one that was covered does not. */
  arrange(event: Event & { kind: "arranged" }): void {
    if (!this.dealing) this.touchDown();
    const known = new Set(cardsIn(this.picture, event.zone).map((card) => card.face && card.key));
    this.picture = apply(this.picture, event);
    if (!this.dealing && event.cards.some((card) => card.face && !known.has(card.key))) {
      this.hold({ readingMs: FOLLOW_UP_MS });
    }
  }
}

/** `yours` are the seats played at this table; any other seat is given time to think. */
export function pace(
  from: Picture,
  update: Update,
  yours: readonly number[],
  lastActor: number | null,
): Beat[] {
  const timeline = new Timeline(from, update.events);
  for (const event of update.events) {
    if (event.kind === "moved") {
      timeline.fly(event);
    } else if (event.kind === "arranged") {
      timeline.arrange(event);
    } else {
      if (event.kind !== "shuffled") timeline.touchDown();
      timeline.picture = apply(timeline.picture, event);
      if (event.kind === "began") timeline.hold({ motionMs: FOLLOW_UP_MS });
      if (event.kind === "notice") {
        timeline.look();
        timeline.hold({ notice: event });
      }
      if (event.kind === "acted" && !yours.includes(event.seat)) {
        timeline.think(event.seat === lastActor ? FOLLOW_UP_MS : THINKING_MS);
      }
    }
  }
  timeline.touchDown();
  return [...timeline.beats, { picture: settle(timeline.picture, update.view) }];
}
