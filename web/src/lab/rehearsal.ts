/** The author's private table: its room, the rules that it runs, and the game so far. */

import {
  type Attempt,
  connect,
  findingsOf,
  type LabLine,
  openTrial,
  release,
  revise,
  type Seated,
} from "../transport/lab.ts";
import type {
  About,
  Diagnostic,
  Finding,
  Inspection,
  LabCommand,
  LabMessage,
  PastMove,
  Rerun,
  Stop,
  Welcome,
} from "../transport/messages.ts";
import type { Failure } from "../transport/request.ts";
import type { Ticket } from "../transport/rooms.ts";
import type { Listener } from "../transport/socket.ts";
import { isSame, type Source, sameFiles } from "./source.ts";

const MOST_REOPENINGS = 3;

/** A game, and how many of its moves are shown if the author has wound back. */
export interface Bookmark {
  readonly trial: Attempt;
  readonly position: number | null;
}

/** Rules that did not reach the table. */
export interface Setback extends Source {
  readonly failure: Failure;
  readonly findings: readonly Finding[];
}

export class Rehearsal {
  ticket: Ticket | null = null;
  /** What the table runs. `edited` is whether the rules came to a game already there. */
  running: (Source & { about: About; rerun: Rerun; edited: boolean }) | null = null;
  setback: Setback | null = null;
  welcome: Welcome | null = null;
  inspection: Inspection | null = null;
  moves: readonly PastMove[] = [];
  stopped: { stop: Stop; fault: Diagnostic | null } | null = null;
  /** The game as it was asked for, which stands until the room has described itself. */
  private opening: Bookmark = { trial: { rules: "" }, position: null };
  private line: LabLine | null = null;
  private errands: Promise<unknown> = Promise.resolve();
  private starts = 0;
  private reopenings = 0;

  constructor(private readonly changed: () => void) {}

  get bookmark(): Bookmark {
    const { inspection, moves, opening } = this;
    const { rules, files } = this.running ?? opening.trial;
    if (!inspection) return { ...opening, trial: { ...opening.trial, rules, files } };
    const { players, seed, options, deal, seats, face_up, position } = inspection;
    return {
      trial: { rules, files, players, seed, options, deal, seats, face_up, commands: moves },
      position: position < moves.length ? position : null,
    };
  }

  /** Clears the table for another game. If that cannot start, it waits for rules that can. */
  replace(bookmark: Bookmark): Promise<Setback | null> {
    this.seat(null, bookmark);
    this.running = null;
    this.setback = null;
    return this.start(bookmark);
  }

  /** If the game cannot start, the table stays as it is. */
  start(bookmark: Bookmark): Promise<Setback | null> {
    this.starts++;
    return this.run(bookmark.trial, (wanted) => this.open(bookmark, wanted));
  }

  /** Plays the moves so far again under these rules. */
  revise({ rules, files }: Source): Promise<Setback | null> {
    const source = { rules, files };
    return this.run(source, async (wanted) => {
      if (this.ticket && isSame(this.running, source)) return;
      const last = isSame(this.setback, source) ? this.setback?.failure : null;
      if (!this.ticket && last && !last.passing) throw last;
      const news = sameFiles(this.running?.files, files) ? { rules } : source;
      const seated = this.ticket && (await revise(this.ticket, news).catch(unlessGone));
      if (!wanted()) return;
      if (seated) this.running = { ...seated, ...source, edited: true };
      else
        await this.open({ ...this.bookmark, trial: { ...this.bookmark.trial, ...source } }, wanted);
    });
  }

  /** The server has forgotten the room, so the same position is opened in another. */
  async reopen(): Promise<Setback | null> {
    if (++this.reopenings > MOST_REOPENINGS) return null;
    this.ticket = null;
    return this.replace(this.bookmark);
  }

  /** Frees the server's table. A page that is shown again finds it gone, and reopens it. */
  leave(): void {
    if (this.ticket) release(this.ticket);
  }

  readonly send = (command: LabCommand): void => {
    if (command.type === "play_out" || command.type === "resume") this.playOn();
    this.line?.send(command);
  };

  connect(ticket: Ticket, table: Listener): LabLine {
    this.line = connect(ticket, {
      lost: (words) => table.lost(words),
      receive: (message) => {
        if (ticket !== this.ticket) return;
        this.receive(message);
        if (message.type !== "inspection") table.receive(message);
      },
    });
    return this.line;
  }

  /** Once the author has played on, or let the bots, how the last edit went is old news. */
  private playOn(): void {
    this.running &&= { ...this.running, rerun: { kept: 0, of: 0, reason: null }, edited: false };
  }

  private receive(message: LabMessage): void {
    if (message.type === "welcome") {
      this.welcome = message;
      this.reopenings = 0;
    } else if (message.type === "accepted") {
      this.playOn();
    } else if (message.type === "update") {
      this.stopped = message.stop && { stop: message.stop, fault: message.view.fault };
    } else if (message.type === "inspection") {
      const position = this.inspection ? null : this.opening.position;
      this.moves = [...this.moves.slice(0, message.unchanged), ...message.moves];
      this.inspection = message;
      if (position !== null)
        this.send({ type: "wind", position: Math.min(position, this.moves.length) });
    }
    this.changed();
  }

  /** Requests go one at a time and in order. One that a later start has overtaken counts for nothing. */
  private run(
    { rules, files }: Source,
    errand: (wanted: () => boolean) => Promise<void>,
  ): Promise<Setback | null> {
    const { starts } = this;
    const wanted = () => starts === this.starts;
    const outcome = this.errands.then(async () => {
      if (!wanted()) return null;
      const setback = await errand(wanted).then(
        () => null,
        (failure: Failure) => ({ rules, files, failure, findings: findingsOf(failure) }),
      );
      if (!wanted()) return null;
      this.setback = setback;
      this.changed();
      return setback;
    });
    this.errands = outcome;
    return outcome;
  }

  private async open(bookmark: Bookmark, wanted: () => boolean): Promise<void> {
    const { about, rerun, ...ticket } = await openTrial(bookmark.trial);
    if (!wanted()) return release(ticket);
    this.seat(ticket, bookmark);
    const { rules, files } = bookmark.trial;
    this.running = { rules, files, about, rerun, edited: false };
  }

  private seat(ticket: Ticket | null, opening: Bookmark): void {
    const { ticket: last } = this;
    this.line?.close();
    // An edit may be on its way to that table, and would fail if the table closed under it.
    if (last) void this.errands.then(() => release(last));
    this.ticket = ticket;
    this.opening = opening;
    this.line = this.welcome = this.inspection = this.stopped = null;
    this.moves = [];
  }
}

function unlessGone(failure: Failure): Seated | null {
  if (failure.status !== 404) throw failure;
  return null;
}
