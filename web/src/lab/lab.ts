/** The lab without its looks: a text is stored, checked, and taken to the table as it changes. */

import { carrier } from "../transport/carrier.ts";
import { download, type Files } from "../transport/files.ts";
import { type Attempt, check, format } from "../transport/lab.ts";
import type { About, Finding } from "../transport/messages.ts";
import type { Setup } from "../transport/rooms.ts";
import { Bench } from "./bench.ts";
import { Studio } from "./cards/studio.ts";
import { errorsIn, RETRY_MS } from "./checker.ts";
import { cleaned } from "./editor/marks.ts";
import { pack } from "./exporting.ts";
import { fileNameFor } from "./files.ts";
import { follow } from "./following.ts";
import { readFiles, readRecord } from "./importing.ts";
import { Memory } from "./memory.ts";
import { type Opening, ofAddress, ofHabit, ofImported } from "./openings.ts";
import { Playtester } from "./playtest/playtester.ts";
import { Rehearsal, type Setback } from "./rehearsal.ts";
import { counted } from "./report.ts";
import { GAMES } from "./shelf.ts";
import { includes, isSame, sameFiles } from "./source.ts";

const PAUSE_MS = 600;

const memory = new Memory<Required<Opening>>(
  "cardwright.lab",
  ({ bookmark }) => typeof bookmark.trial.rules === "string",
);

type GameQuestion =
  | { readonly kind: "invite" }
  | { readonly kind: "playtest"; readonly about: About }
  | { readonly kind: "setup"; readonly about: About; readonly error: string | null };

/** Why a game that was asked for did not start. */
export interface Obstacle {
  readonly words: string;
  readonly finding: Finding | undefined;
}

export class Lab extends Bench<GameQuestion, Opening> {
  readonly rehearsal = new Rehearsal(() => this.tableChanged());
  readonly playtester = new Playtester(() => this.onChange());
  readonly studio = new Studio({
    files: () => this.desk.work.files,
    refile: (files, typed) => this.rewrite(this.text, files, typed ? PAUSE_MS : 0),
    changed: () => this.onChange(),
  });
  obstacle: Obstacle | null = null;
  fileTrouble: string | null = null;
  private pause: ReturnType<typeof setTimeout> | undefined;
  /** Whether typing has paused, and the text waits only to be found free of errors. */
  private due = false;
  private stopFollowing = () => {};

  constructor() {
    super({ prefix: GAMES, extension: ".ges", examiner: check });
  }

  get source(): { readonly rules: string; readonly files: Files } {
    const { rules, files } = this.desk.work;
    return { rules, files };
  }

  async arrive(query: URLSearchParams, returning: boolean): Promise<void> {
    const visit = memory.recall();
    const asked = await ofAddress(query, visit, returning).catch(
      this.failed("That cannot be opened"),
    );
    const opening =
      asked ?? (await ofHabit(visit, this.desk.shelf).catch(this.failed("The lab cannot start")));
    if (opening) this.take(opening);
    const line = Number(query.get("line"));
    if (asked && Number.isInteger(line) && line > 0) this.goTo({ line, asked: true });
  }

  take({
    work,
    bookmark = { trial: { rules: work.rules, files: work.files }, position: null },
  }: Opening): void {
    this.stopFollowing();
    this.lay(work);
    this.studio.reset();
    this.obstacle = this.fileTrouble = null;
    if (this.following && work.game) this.follow(work.game);
    void this.rehearsal.replace(bookmark).then((setback) => this.started(setback));
    this.textChanged(0);
  }

  edit(text: string): void {
    if (text !== this.text) this.rewrite(text, this.source.files, PAUSE_MS);
  }

  /** Opens rules, with any sheets and pictures that come beside them, a zip of those, or a record. */
  async import(chosen: readonly File[]): Promise<void> {
    const reading = readFiles(chosen);
    await this.open(reading.then(ofImported));
    const { refusals = [] } = await reading.catch(() => ({ refusals: [] }));
    if (refusals.length === 0 || this.question) return;
    this.ask({ kind: "failure", title: "Some files were left out", words: refusals.join("\n") });
  }

  override export(): void {
    const { file, name, rules, files } = this.desk.work;
    if (Object.keys(files).length === 0) super.export();
    else download(...pack(file ?? fileNameFor(name, ".ges"), rules, files));
  }

  async format(): Promise<void> {
    const { text } = this;
    const formatted = await format(text).catch(this.failed("The rules cannot be formatted"));
    if (formatted === undefined || text !== this.text) return;
    if (formatted !== text) this.editor.current?.replace(formatted);
    this.say(formatted === text ? "The rules are already tidy." : "Formatted.");
  }

  async check(): Promise<void> {
    this.say("Checking…");
    const diagnosis = await this.checker
      .examine(this.text)
      .catch(this.failed("The rules cannot be checked"));
    const count = diagnosis?.findings.length;
    if (count !== undefined)
      this.say(count ? `Found ${counted(count, "problem")}.` : "No problems found.");
  }

  async askSetup(): Promise<void> {
    const about = await this.about();
    if (about) this.ask({ kind: "setup", about, error: null });
  }

  /** The last report is shown again for as long as it is of this text. */
  async askPlaytest(): Promise<void> {
    const about = await this.about();
    if (!isSame(this.playtester.finished, this.source)) this.playtester.clear();
    if (about) this.ask({ kind: "playtest", about });
  }

  /** A record of this very text leaves the work as it is: a draft, a save or a followed file. */
  async openRecord(record: string): Promise<void> {
    const imported = readRecord(record);
    const { rules, files } = this.source;
    // A record has only the files that its rules use.
    const isOurs = imported.trial.rules === rules && includes(files, imported.trial.files);
    if (!isOurs) return this.open(ofImported(imported));
    this.ask(null);
    this.started(
      await this.rehearsal.start({ trial: { ...imported.trial, files }, position: null }),
    );
  }

  async newGame(
    about: About,
    { opponents, players = about.default_players, options, seed }: Setup,
  ): Promise<void> {
    const seats = opponents === "bots" ? [0] : Array.from({ length: players }, (_, seat) => seat);
    const { question } = this;
    const setback = await this.deal({ players, seed, seats, options });
    if (this.question !== question) return;
    if (setback?.findings.length === 0) {
      this.ask({ kind: "setup", about, error: setback.failure.message });
    } else {
      this.ask(null);
      this.started(setback);
    }
  }

  /** Another deal, with the same players and options. */
  async dealAgain(): Promise<void> {
    const { players, options, seats } = this.rehearsal.bookmark.trial;
    this.started(await this.deal({ players, options, seats }));
  }

  async reopen(): Promise<void> {
    this.started(await this.rehearsal.reopen());
    this.reviseAfter(0);
  }

  obstruct(obstacle: Obstacle | null): void {
    this.obstacle = obstacle;
    if (obstacle?.finding) this.place = { ...obstacle.finding, asked: false };
    this.changed();
  }

  override leave(): void {
    super.leave();
    this.rehearsal.leave();
    this.playtester.abandon();
  }

  protected remember(): void {
    memory.remember({ work: this.desk.work, bookmark: this.rehearsal.bookmark });
  }

  /** A text goes to the table once typing has paused and it has been found free of errors. */
  protected override checked(): void {
    const { checked } = this.checker;
    if (this.due && checked && this.checker.current) {
      this.due = false;
      if (errorsIn(checked.findings).length === 0) void this.revise();
    }
    super.checked();
  }

  /** A form needs the players and options of the text as it is now. */
  private async about(): Promise<About | null> {
    const { running } = this.rehearsal;
    if (running && isSame(running, this.source)) return running.about;
    this.say("Checking…");
    const diagnosis = await this.checker
      .examine(this.text)
      .catch(this.failed("The game cannot start"));
    this.remark = null;
    const [finding] = errorsIn(diagnosis?.findings ?? []);
    if (!diagnosis?.about && finding) this.obstruct({ words: finding.message, finding });
    return diagnosis?.about ?? null;
  }

  private deal(setup: Omit<Attempt, "rules">): Promise<Setback | null> {
    const { face_up } = this.rehearsal.bookmark.trial;
    carrier.allowStopped?.();
    return this.rehearsal.start({ trial: { ...setup, face_up, ...this.source }, position: null });
  }

  private started(setback: Setback | null): void {
    const [finding] = errorsIn(setback?.findings ?? []);
    this.obstruct(setback && { words: finding?.message ?? setback.failure.message, finding });
  }

  private follow(game: string): void {
    this.stopFollowing = follow(game, {
      saved: ({ rules: onDisk, files, file }) => {
        const rules = cleaned(onDisk);
        if (isSame({ rules, files }, this.source)) return;
        if (!sameFiles(files, this.source.files)) this.studio.reset();
        this.desk.work = { ...this.desk.work, rules, files, file };
        this.studio.proveAfter();
        this.editor.current?.replace(rules);
        this.textChanged(0);
      },
      troubled: (reason) => {
        if (reason === this.fileTrouble) return;
        this.fileTrouble = reason;
        this.changed();
      },
    });
  }

  private rewrite(rules: string, files: Files, pauseMs: number): void {
    if (files !== this.source.files) this.studio.proveAfter();
    this.stopFollowing();
    this.desk.edit(rules, files);
    this.textChanged(pauseMs);
  }

  private textChanged(pauseMs: number): void {
    this.checker.consider(this.text, this.source.files);
    this.reviseAfter(pauseMs);
    this.changed();
  }

  private reviseAfter(ms: number): void {
    this.due = false;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.due = true;
      this.checked();
    }, ms);
  }

  private async revise(): Promise<void> {
    const { source } = this;
    const setback = await this.rehearsal.revise(source);
    if (!isSame(source, this.source)) return;
    if (!setback && isSame(this.rehearsal.running, source)) this.obstruct(null);
    if (setback?.failure.passing) this.reviseAfter(Math.max(setback.failure.waitMs, RETRY_MS));
  }

  private tableChanged(): void {
    const { running } = this.rehearsal;
    if (running?.rules === this.text) this.desk.retitle(running.about.name);
    this.changed();
  }
}
