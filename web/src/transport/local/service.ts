/** Stands in for the server on an exported site: files answer what never changes, a worker the rest. */

import type { Carrier } from "../carrier.ts";
import { ownKey, type Site } from "../site.ts";
import { Engine, Interrupted } from "./engine.ts";
import type { Job, Outcome, Provisions } from "./jobs.ts";
import { LocalLine } from "./line.ts";
import { type Save, Saves } from "./saves.ts";
import { noteStopped, wereStopped } from "./stopped.ts";

const WRITTEN = /^\/api\/(games(\/[^/]+\/[a-z]+)?|lab\/(reference|starter))$/;
const OF_A_ROOM = /^\/api\/rooms\/([^/?]+)/;
const TO_THE_LABS_TABLE = /^\/api\/lab\/rooms(\/[^/]+\/rules)?$/;
const WHILE_TYPING = /^\/api\/lab\/(check|format)$/;
/** A check that waits this long for the table's work gets a second worker for checks alone. */
const CHECKS_PATIENCE_MS = 700;

const STOPPED = "You stopped these rules, which were taking too long.";
const CRASHED = "These rules took more memory than this browser could give them.";
const HELD_BACK = "These rules were stopped. Change them, or press New game to run them again.";
const UNREADABLE = "it is damaged, or was saved by a newer version of this site";

const failure = (status: number, error: string) => Response.json({ error }, { status });
const wordsFor = ({ stopped }: Interrupted) => (stopped ? STOPPED : CRASHED);

export class LocalService implements Carrier {
  readonly engine: Engine;
  readonly saves = new Saves(() => localStorage, ownKey("game:"));
  /** Why a saved game could not be taken up. */
  unrestored: string | null = null;
  private checker: Engine | null = null;
  private checked = false;
  private readonly lines = new Map<number, LocalLine>();
  /** The one saved room that the worker holds, as far as it has got. */
  private held: { room: string; save: Save } | null = null;
  /** Rooms whose saves are not to be played again on this page. */
  private readonly givenUp = new Set<string>();
  private thinking: string | null = null;
  private labsRules: string | null = null;
  private readonly sources = new Map<string, string>();

  constructor(
    private readonly site: Site,
    private readonly changed: () => void,
  ) {
    this.engine = new Engine(site, {
      changed,
      forgotten: () => this.hangUp(),
      idle: () => this.think(),
    });
  }

  async fetch(address: string, details: RequestInit = {}): Promise<Response> {
    const { method = "GET", headers } = details;
    if (method === "GET" && WRITTEN.test(address)) return this.written(address);
    const json = new Headers(headers).get("content-type") === "application/json";
    const body = new Uint8Array(await new Response(details.body).arrayBuffer());
    const job: Job = { kind: "request", method, address, json, body };
    const fields = () => JSON.parse(new TextDecoder().decode(body));
    try {
      if (WHILE_TYPING.test(address)) return answered(await this.check(job));
      if (TO_THE_LABS_TABLE.test(address)) return await this.rehearse(job, fields().rules);
      if (address === "/api/rooms") {
        const source = await this.source(fields().game);
        return answered(await this.run(null, { ...job, source }));
      }
      return answered(await this.run(OF_A_ROOM.exec(address)?.[1] ?? null, job));
    } catch (error) {
      if (error instanceof Interrupted) return failure(422, wordsFor(error));
      throw error;
    }
  }

  connect(room: string): LocalLine {
    const line = new LocalLine(room, {
      say: ({ number }, text) => this.play({ kind: "say", room, line: number, text }),
      leave: ({ number }) => {
        this.lines.delete(number);
        this.run(null, { kind: "leave", room, line: number }).catch(() => {});
      },
      isBehind: () => this.isBehind(room),
    });
    this.lines.set(line.number, line);
    return line;
  }

  allowStopped(): void {
    noteStopped(null);
  }

  private async written(address: string): Promise<Response> {
    const { root, stamp } = this.site;
    const response = await fetch(new URL(`.${address}.json?${stamp}`, root));
    return response.status === 404 ? failure(404, "This site has no such game.") : response;
  }

  private async source(game: string): Promise<string> {
    if (!this.sources.has(game)) {
      const response = await this.written(`/api/games/${encodeURIComponent(game)}/source`);
      if (!response.ok) throw new Error(`the rules of ${game} did not arrive`);
      this.sources.set(game, await response.text());
    }
    return this.sources.get(game) ?? "";
  }

  private async check(job: Job): Promise<Outcome> {
    if (this.checker?.ready) return this.checker.run(() => job);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const elsewhere = new Promise<Outcome>((resolve) => {
      // The first always waits, for the engine to start and the rules to be compiled.
      if (!this.checked || !this.engine.ready) return;
      timer = setTimeout(() => {
        this.checker ??= new Engine(this.site, { changed() {} });
        resolve(this.checker.run(() => job));
      }, CHECKS_PATIENCE_MS);
    });
    const outcome = await Promise.race([this.run(null, job, () => clearTimeout(timer)), elsewhere]);
    this.checked = true;
    return outcome;
  }

  private async rehearse(job: Job, rules: string): Promise<Response> {
    if (wereStopped(rules)) return failure(422, HELD_BACK);
    const outcome = await this.run(null, job).catch((error) => {
      if (error instanceof Interrupted) noteStopped(rules);
      throw error;
    });
    if (outcome.status < 300) this.labsRules = rules;
    return answered(outcome);
  }

  private think(): void {
    const room = this.thinking;
    this.thinking = null;
    if (room !== null) this.play({ kind: "think", room });
  }

  /** A game that is interrupted in a move comes back stopped, so that the move is not made again. */
  private play(job: Job & { room: string }): void {
    const { room } = job;
    this.run(job.kind === "say" ? room : null, job).catch(async (error) => {
      if (!(error instanceof Interrupted)) return this.hangUp(room);
      const save = this.givenUp.has(room) ? null : this.saves.get(room);
      if (!save) return noteStopped(this.labsRules);
      const stopped = { kind: "stopped", reason: wordsFor(error), line: null, source: null };
      this.saves.append(room, [stopped]);
      noteStopped(JSON.parse(await this.source(save.log[0].name)).rules);
    });
  }

  /** `room` is one that the job needs, and that the worker may have to make from its save. */
  private run(room: string | null, job: Job, begun = () => {}): Promise<Outcome> {
    let provisions: Provisions = {};
    const prepare = async () => {
      begun();
      if (room !== null) provisions = await this.provisionsFor(room);
      return { ...job, ...provisions };
    };
    return this.engine.run(prepare).then(
      (outcome) => this.heed(outcome, room, provisions.save),
      (error) => {
        if (room !== null && provisions.save) this.givenUp.add(room);
        throw error;
      },
    );
  }

  private async provisionsFor(room: string): Promise<Provisions> {
    if (this.isBehind(room)) this.hangUp(room);
    if (this.held?.room === room || this.givenUp.has(room)) return {};
    if (this.saves.isUnreadable(room)) this.unrestored = UNREADABLE;
    const save = this.saves.get(room);
    return save ? { room, save, source: await this.source(save.log[0].name) } : {};
  }

  private heed(outcome: Outcome, room: string | null, restored: Save | undefined): Outcome {
    const { saving, frames, thinking, unrestored } = outcome;
    if (room !== null && unrestored !== null) {
      this.givenUp.add(room);
      this.unrestored = unrestored;
    } else if (room !== null && restored) {
      this.held = { room, save: restored };
    }
    // A bot's move must not be added to a game in which another tab has made other moves.
    if (saving && this.isBehind(saving.room)) this.hangUp(saving.room);
    else if (saving) {
      const save = this.saves.append(saving.room, saving.entries, saving.digest);
      this.held = { room: saving.room, save };
    }
    this.thinking = thinking;
    for (const [line, frame] of frames) this.lines.get(line)?.deliver(frame);
    this.changed();
    return outcome;
  }

  private isBehind(room: string): boolean {
    return this.held?.room === room && this.held.save !== this.saves.get(room);
  }

  /** On one room, or on all. Their pages connect again, and find them as they are saved. */
  private hangUp(room?: string): void {
    if (room === undefined || room === this.held?.room) this.held = null;
    if (room === undefined) this.thinking = null;
    for (const line of [...this.lines.values()]) {
      if (room === undefined || room === line.room) line.deliver(null);
    }
  }
}

function answered({ status, answer }: Outcome): Response {
  return new Response(answer, { status, headers: { "content-type": "application/json" } });
}
