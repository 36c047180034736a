/** One visit to a room: its messages go in, and the state that the table draws comes out. */

import type { Sound } from "../preferences/sound.ts";
import { commandId } from "../transport/command-id.ts";
import type {
  Accepted,
  Hint,
  Move,
  Notice,
  Refusal,
  Revealed,
  ServerMessage,
  Stop,
  Update,
  View,
  Welcome,
} from "../transport/messages.ts";
import type { Line, Listener } from "../transport/socket.ts";
import { updateWithNames, withNames } from "./names.ts";
import { forcedOffer, moveOf } from "./offers.ts";
import { type Beat, pace, type Reading } from "./pacing.ts";
import { bareTable, type Picture } from "./picture.ts";
import { Queue, type Step } from "./queue.ts";

type Holdup = Reading | { readonly kind: "curtain"; readonly seat: number };

/** Something that holds up the queue until the player has answered it. */
export type Interruption = Holdup & { readonly resume: () => void };

export interface TableState {
  readonly welcome: Welcome | null;
  readonly picture: Picture | null;
  /** The most cards that each zone has held, so that the layout keeps still as hands empty. */
  readonly capacity: ReadonlyMap<string, number>;
  /** True from a move until all that followed from it has been shown. */
  readonly locked: boolean;
  /** Changes whenever the player is asked something new. */
  readonly question: number;
  readonly canUndo: boolean;
  /** Set while the player sits out and has asked not to watch: nothing is held or waited for. */
  readonly skipping: boolean;
  readonly hint: Hint | null;
  readonly interruption: Interruption | null;
  readonly revealed: Revealed | null;
  /** The notice with which the game ended, which is read on the result screen. */
  readonly lastWord: Notice | null;
  readonly refusal: Refusal | null;
  readonly stop: Stop | null;
  readonly connection: "live" | "lost" | "gone";
  /** What to say while the connection is lost. */
  readonly loss: string;
}

export const EMPTY_TABLE: TableState = {
  welcome: null,
  picture: null,
  capacity: new Map(),
  locked: true,
  question: 0,
  canUndo: false,
  skipping: false,
  hint: null,
  interruption: null,
  revealed: null,
  lastWord: null,
  refusal: null,
  stop: null,
  connection: "live",
  loss: "",
};

/** How a sitting reaches the player. */
export interface Stagehand {
  show(state: TableState): void;
  waitOut(beat: Beat): Promise<void> | undefined;
  playSound(sound: Sound): void;
  /** Nothing waits for an answer from someone who is only watching. */
  readonly watching: boolean;
  /** An author has no secrets between seats, and may change the rules under the table. */
  readonly authoring?: boolean;
}

/** Long enough to see that the turn has come, and what there was to answer. */
const FORCED_MOVE_MS = 600;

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

export function isAsked(view: View): boolean {
  return view.seat !== null && view.to_act.includes(view.seat);
}

/** Whether the game goes on without any of these seats. */
export function sitsOut(view: View, seats: readonly number[]): boolean {
  return !view.over && seats.every((seat) => view.seats[seat]?.active === false);
}

export class Sitting implements Listener {
  private state = EMPTY_TABLE;
  private readonly line: Line;
  private readonly queue = new Queue(() => this.caughtUp());
  /** The last update received, and the picture on which the queue will end. */
  private latest: { update: Update; picture: Picture } | null = null;
  private animating = false;
  private awaited: string | null = null;
  /** The move to make for the player once the queue has run. */
  private forced: Move | null = null;
  private lastActor: number | null = null;
  /** In hot-seat, the seat whose player has the device. */
  private holder: number | null = null;
  /** Whether the zones' capacity was learnt under rules that may since have changed. */
  private outgrown = false;

  constructor(
    connect: (listener: Listener) => Line,
    private readonly stage: Stagehand,
  ) {
    this.line = connect(this);
  }

  play(move: Move): void {
    const asked = this.asked();
    if (!asked) return;
    this.line.send({ type: "play", id: this.expectAnswer(), ...asked, move });
  }

  askHint(): void {
    const asked = this.asked();
    if (asked) this.line.send({ type: "ask_hint", ...asked });
  }

  /** It need not wait for the queue, which its answer cancels. */
  undo(): void {
    if (!this.state.canUndo || this.awaited) return;
    this.line.send({ type: "undo", id: this.expectAnswer() });
  }

  /** Goes straight on to where the player is back in the game, or to its end. */
  skip(): void {
    this.set({ skipping: true });
  }

  endMatch(): void {
    if (!this.awaited) this.line.send({ type: "end_match", id: this.expectAnswer() });
  }

  leave(): void {
    this.queue.cancel();
    this.line.close();
  }

  lost(loss: string): void {
    this.set({ connection: "lost", loss });
  }

  receive(message: ServerMessage): void {
    if (message.type === "welcome") {
      if (this.stage.authoring) this.outgrown = true;
      this.set({ welcome: message, connection: "live" });
    } else if (message.type === "update") {
      this.enqueue(updateWithNames(message, this.state.welcome?.sitters ?? []));
    } else if (message.type === "hint") {
      if (message.decision === this.asked()?.decision) this.set({ hint: message });
    } else if (message.type === "refusal" && message.code === "no_room") {
      this.leave();
      this.set({ connection: "gone", locked: true, interruption: null });
    } else {
      this.answered(message);
    }
  }

  private get yours(): readonly number[] {
    return this.state.welcome?.yours ?? [];
  }

  /** People on other devices could tell a forced move from a chosen one by its timing. */
  private get hasCompany(): boolean {
    const sitters = this.state.welcome?.sitters ?? [];
    return sitters.some((sitter, seat) => !sitter.bot && !this.yours.includes(seat));
  }

  private asked(): { seat: number; decision: number } | null {
    const update = this.latest?.update;
    if (this.state.locked || this.stage.watching || !update) return null;
    return update.view.seat === null ? null : { seat: update.view.seat, decision: update.decision };
  }

  private expectAnswer(): string {
    this.awaited = commandId();
    this.set({ locked: true, refusal: null, hint: null });
    return this.awaited;
  }

  private answered(answer: Accepted | Refusal): void {
    if (answer.id === this.awaited) this.awaited = null;
    if (answer.type === "refusal" && answer.code !== "stopped") {
      const reason = withNames(answer.reason, this.state.welcome?.sitters ?? []);
      this.set({ refusal: { ...answer, reason } });
      this.stage.playSound("refuse");
    }
    if (!this.animating) this.caughtUp();
  }

  private enqueue(update: Update): void {
    const { view, reset } = update;
    const before = this.latest;
    // When several seats choose at once, the others' moves must not get in the player's way.
    const aside = !reset && isAsked(view) && update.decision === before?.update.decision;
    if (reset) {
      this.queue.cancel();
      // A failed save is followed at once by a new connection, and must still be read.
      const refusal = this.state.refusal?.code === "unsaved" ? this.state.refusal : null;
      this.set({ interruption: null, revealed: null, lastWord: null, refusal, stop: null });
      this.set({ skipping: false });
    }
    const from =
      before && !reset ? before.picture : bareTable(view, update.past, before?.picture.nextId);
    const waitsFor = (seat: number) => !aside && !this.yours.includes(seat);
    const beats = pace(from, update, waitsFor, this.lastActor);
    const closing = view.over ? beats.findLast((beat) => beat.reading) : undefined;
    this.lastActor = update.events.find((event) => event.kind === "acted")?.seat ?? null;
    this.latest = { update, picture: beats.at(-1)?.picture ?? from };
    this.animating = true;
    // After an undo the player is asked, or they could never go further back.
    const asks = (reset && update.can_undo) || this.stage.watching || this.hasCompany;
    const offer = asks ? undefined : forcedOffer(view);
    if (!aside) this.forced = offer ? moveOf({ offer, card: null }) : null;
    const pause = { picture: this.latest.picture, readingMs: FORCED_MOVE_MS };
    this.set({ canUndo: update.can_undo });
    if (!aside) this.set({ locked: true, hint: null, question: this.state.question + 1 });
    this.queue.push([
      ...this.curtain(view),
      () => void this.makeRoom(beats),
      ...beats.map((beat) => () => this.perform(beat, beat === closing)),
      ...(offer && !aside ? [() => this.stage.waitOut(pause)] : []),
    ]);
  }

  private makeRoom(beats: readonly Beat[]): void {
    this.set({ capacity: widen(this.outgrown ? new Map() : this.state.capacity, beats) });
    this.outgrown = false;
  }

  private curtain(view: View): Step[] {
    const { seat } = view;
    if (this.yours.length < 2 || seat === null || seat === this.holder) return [];
    if (this.stage.watching || this.stage.authoring) return [];
    if (!keepsSecrets(view) || view.to_act.length === 0) return [];
    const draw = async () => {
      this.holder = null;
      this.set({ picture: null, refusal: null });
      await this.interrupt({ kind: "curtain", seat });
      this.holder = seat;
    };
    return [draw];
  }

  private interrupt(holdup: Holdup): Promise<void> {
    return new Promise((resolve) => {
      const resume = () => {
        if (this.state.interruption?.resume !== resume) return;
        this.set({ interruption: null });
        resolve();
      };
      this.set({ interruption: { ...holdup, resume } });
    });
  }

  private perform(beat: Beat, closing: boolean): Promise<void> | undefined {
    const { picture, reading, revealed = this.state.revealed, sound } = beat;
    const skipping = this.state.skipping && sitsOut(picture.view, this.yours);
    const last = closing && reading?.kind === "notice" ? reading.notice : null;
    this.set({
      picture,
      skipping,
      ...(last && { lastWord: last }),
      ...(!skipping && { revealed }),
    });
    if (skipping) return undefined;
    if (sound) this.stage.playSound(sound);
    if (reading && !last && !this.stage.watching) return this.interrupt(reading);
    return this.stage.waitOut(beat);
  }

  private caughtUp(): void {
    this.animating = false;
    if (!this.latest || this.awaited) return;
    const { view, stop, decision } = this.latest.update;
    const move = this.forced;
    this.forced = null;
    if (move && view.seat !== null && !stop) {
      this.line.send({ type: "play", id: this.expectAnswer(), seat: view.seat, decision, move });
      return;
    }
    const waiting = this.stage.watching || stop || isAsked(view) ? [] : view.to_act;
    const next = waiting.find((seat) => this.yours.includes(seat));
    if (next !== undefined) {
      this.line.send({ type: "look", seat: next });
      return;
    }
    if (this.state.locked && !this.state.refusal && !this.stage.watching) {
      if (isAsked(view)) this.stage.playSound("turn");
      if (view.winners.some((seat) => this.yours.includes(seat))) this.stage.playSound("win");
    }
    // Once play waits for another person, there is nothing left to skip.
    const sitters = this.state.welcome?.sitters ?? [];
    const skipping = this.state.skipping && view.to_act.every((seat) => sitters[seat]?.bot);
    this.set({ locked: false, stop, skipping });
  }

  private set(change: Partial<TableState>): void {
    this.state = { ...this.state, ...change };
    this.stage.show(this.state);
  }
}
