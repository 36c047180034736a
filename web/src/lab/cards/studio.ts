/** The Cards pane without its looks: changes to a game's files, and what the sheets then hold. */

import type { Files } from "../../transport/files.ts";
import { fetchProofs } from "../../transport/lab.ts";
import type { Proofs } from "../../transport/messages.ts";
import type { Failure } from "../../transport/request.ts";
import { RETRY_MS } from "../checker.ts";
import { counted } from "../report.ts";
import { sameFiles } from "../source.ts";
import { excess, isSheet, namesake, withFile, without } from "./folder.ts";
import { type Arrival, takeIn } from "./intake.ts";

const TYPING_MS = 150;

interface Owner {
  files(): Files;
  /** `typed` is whether more changes are likely to follow at once. */
  refile(files: Files, typed: boolean): void;
  changed(): void;
}

/** What was last done. `before` is there while it can be undone. */
export interface Outcome {
  readonly words: string;
  readonly refusals: readonly string[];
  readonly before?: Files;
}

export class Studio {
  proofs: Proofs | null = null;
  /** The files that `proofs` are of. */
  proved: Files | null = null;
  /** Why the sheets cannot be read just now. */
  trouble: string | null = null;
  outcome: Outcome | null = null;
  busy = false;
  private games = 0;
  private errands = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly owner: Owner) {}

  get files(): Files {
    return this.owner.files();
  }

  /** The pictures that the sheets use. */
  get wanted(): string[] {
    const rows = this.proofs?.sheets.flatMap((sheet) => sheet.rows) ?? [];
    return [...new Set(rows.flatMap(({ face }) => face.image ?? []))];
  }

  /** Another game has been opened. */
  reset(): void {
    this.games++;
    this.proofs = this.proved = this.trouble = this.outcome = null;
    this.proveAfter(0);
  }

  proveAfter(ms = TYPING_MS): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.prove(), ms);
  }

  /** One batch at a time, since each must know how much room the last has left. */
  add(arrivals: readonly Arrival[]): Promise<void> {
    const { games } = this;
    this.errands = this.errands.then(async () => {
      this.busy = true;
      this.owner.changed();
      const { taken, shrunk, refusals } = await takeIn(arrivals, this.files);
      this.busy = false;
      if (games !== this.games) return this.owner.changed();
      const names = Object.keys(taken);
      const verb = names.every((name) => namesake(this.files, name)) ? "Replaced" : "Added";
      const what = names.length === 1 ? names[0] : counted(names.length, "file");
      const note = shrunk ? `, with ${counted(shrunk, "picture")} made smaller` : "";
      const files = Object.entries(taken).reduce((all, each) => withFile(all, ...each), this.files);
      this.change(files, names.length ? `${verb} ${what}${note}.` : "", refusals);
    });
    return this.errands;
  }

  put(name: string, text: string): void {
    const verb = namesake(this.files, name) ? "Replaced" : "Added";
    this.change(withFile(this.files, name, text), `${verb} ${name}.`);
  }

  /** The editor of a sheet has an undo of its own. */
  type(name: string, text: string): void {
    this.outcome = null;
    this.owner.refile({ ...this.files, [name]: text }, true);
  }

  rename(name: string, to: string): void {
    const files = withFile(without(this.files, name), to, this.files[name] ?? "");
    const where = isSheet(name) ? "the rules" : "the sheet";
    this.change(files, `Renamed ${name} to ${to}. Use the new name in ${where} too.`);
  }

  remove(name: string): void {
    this.change(without(this.files, name), `Removed ${name}.`);
  }

  undo(): void {
    const before = this.outcome?.before;
    this.outcome = null;
    if (before) this.owner.refile(before, false);
  }

  private change(files: Files, words: string, refusals: readonly string[] = []): void {
    const { files: before } = this;
    const tooMuch = excess(before) ? null : excess(files);
    if (tooMuch) this.outcome = { words: "", refusals: [tooMuch] };
    else if (sameFiles(files, before))
      this.outcome = { words: words && "Nothing has changed.", refusals };
    else {
      this.outcome = { words, refusals, before };
      this.owner.refile(files, false);
    }
    this.owner.changed();
  }

  private async prove(): Promise<void> {
    const { files } = this;
    const answer = Object.keys(files).some(isSheet)
      ? await fetchProofs(files).catch((failure: Failure) => failure)
      : { sheets: [] };
    if (files !== this.files) return;
    if (answer instanceof Error) {
      this.trouble = answer.message;
      if (answer.passing) this.proveAfter(Math.max(answer.waitMs, RETRY_MS));
    } else {
      [this.proofs, this.proved, this.trouble] = [answer, files, null];
    }
    this.owner.changed();
  }
}
