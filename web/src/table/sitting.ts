/** One visit to a room: its messages go in, and the state that the table draws comes out. */

import type {
  Move,
  Notice,
  Refusal,
  ServerMessage,
  Stop,
  Update,
  View,
  Welcome,
} from "../transport/messages.ts";
import type { Line, Listener } from "../transport/socket.ts";
import { updateWithNames, withNames } from "./names.ts";
import { type Beat, pace } from "./pacing.ts";
import { bareTable, type Picture } from "./picture.ts";
import { Queue, type Step } from "./queue.ts";

/** Something that holds up the queue until the player has answered it. */
export type Interruption =
  | { readonly kind: "notice"; readonly notice: Notice; readonly resume: () => void }
  | { readonly kind: "curtain"; readonly seat: number; readonly resume: () => void };

export interface TableState {
  readonly welcome: Welcome | null;
  readonly picture: Picture | null;
  /** The most cards that each zone has held, so that the layout keeps still as hands empty. */
  readonly capacity: ReadonlyMap<string, number>;
  /** True from a move until all that followed from it has been shown. */
  readonly locked: boolean;
  readonly interruption: Interruption | null;
  readonly refusal: Refusal | null;
  readonly stop: Stop | null;
  readonly connection: "live" | "lost" | "gone";
}

export const EMPTY_TABLE: TableState = {
  welcome: null,
  picture: null,
  capacity: new Map(),
  locked: true,
  interruption: null,
  refusal: null,
  stop: null,
  connection: "live",
};

function keepsSecrets(view: View): boolean {
  return view.zones.some((zone) => zone.visibility === "owner" && zone.owner !== null);
}

function widen(capacity: TableState["capacity"], beats: readonly Beat[]): TableState["capacity"] {
  const widened = new Map(capacity);
  for (const { picture } of beats) {
    for (const [zone, cards] of picture.cards) {
      widened.set(zone, Math.max(cards.length, widened.get(zone) ?? 0));
    }
  }
  return widened;
}

export class Sitting implements Listener {
  private state = EMPTY_TABLE;
  private readonly line: Line;
  private readonly queue = new Queue(() => this.caughtUp());
  /** The last update received, and the picture on which the queue will end. */
  private latest: { update: Update; picture: Picture } | null = null;
  private animating = false;
  private awaited: string | null = null;
  private lastActor: number | null = null;
  /** In hot-seat, the seat whose player has the device. */
  private holder: number | null = null;

  constructor(
    connect: (listener: Listener) => Line,
    private readonly waitOut: (beat: Beat) => Promise<void>,
    private readonly show: (state: TableState) => void,
  ) {
    this.line = connect(this);
  }

  play(move: Move): void {
    const update = this.latest?.update;
    if (this.state.locked || !update || update.view.seat === null) return;
    // Not randomUUID, which a page served over plain HTTP on a home network does not have.
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.awaited = id;
    this.set({ locked: true, refusal: null });
    this.line.send({ type: "play", id, seat: update.view.seat, decision: update.decision, move });
  }

  leave(): void {
    this.queue.cancel();
    this.line.close();
  }

  lost(): void {
    this.set({ connection: "lost" });
  }

  receive(message: ServerMessage): void {
    const sitters = this.state.welcome?.sitters ?? [];
    if (message.type === "welcome") {
      this.set({ welcome: message, connection: "live" });
    } else if (message.type === "update") {
      this.enqueue(updateWithNames(message, sitters));
    } else if (message.type === "refusal" && message.code === "no_room") {
      this.leave();
      this.set({ connection: "gone", locked: true, interruption: null });
    } else {
      if (message.id === this.awaited) this.awaited = null;
      if (message.type === "refusal" && message.code !== "stopped") {
        this.set({ refusal: { ...message, reason: withNames(message.reason, sitters) } });
      }
      if (!this.animating) this.caughtUp();
    }
  }

  private get yours(): readonly number[] {
    return this.state.welcome?.yours ?? [];
  }

  private enqueue(update: Update): void {
    if (update.reset) {
      this.queue.cancel();
      this.set({ interruption: null });
    }
    const fromStart = update.reset && update.events.length > 0;
    const from = this.latest && !fromStart ? this.latest.picture : bareTable(update.view);
    const beats = pace(from, update, this.yours, this.lastActor);
    this.lastActor = update.events.find((event) => event.kind === "acted")?.seat ?? null;
    this.latest = { update, picture: beats.at(-1)?.picture ?? from };
    this.animating = true;
    this.set({ locked: true });
    this.queue.push([
      ...this.curtain(update.view),
      () => this.set({ capacity: widen(this.state.capacity, beats) }),
      ...beats.map((beat) => () => this.perform(beat)),
    ]);
  }

  private curtain(view: View): Step[] {
    const { seat } = view;
    if (this.yours.length < 2 || seat === null || seat === this.holder) return [];
    if (!keepsSecrets(view) || view.to_act.length === 0) return [];
    const draw = () =>
      new Promise<void>((resolve) => {
        const resume = () => {
          this.holder = seat;
          this.set({ interruption: null });
          resolve();
        };
        this.set({ picture: null, refusal: null, interruption: { kind: "curtain", seat, resume } });
      });
    return [draw];
  }

  private perform(beat: Beat): Promise<void> {
    const { picture, notice } = beat;
    this.set({ picture });
    if (!notice) return this.waitOut(beat);
    return new Promise((resolve) => {
      const resume = () => {
        this.set({ interruption: null });
        resolve();
      };
      this.set({ interruption: { kind: "notice", notice, resume } });
    });
  }

  private caughtUp(): void {
    this.animating = false;
    if (!this.latest || this.awaited) return;
    const { view, stop } = this.latest.update;
    const waiting = view.to_act.filter((seat) => this.yours.includes(seat));
    const next = waiting.some((seat) => seat === view.seat) ? undefined : waiting[0];
    if (next === undefined) this.set({ locked: false, stop });
    else this.line.send({ type: "look", seat: next });
  }

  private set(change: Partial<TableState>): void {
    this.state = { ...this.state, ...change };
    this.show(this.state);
  }
}
