/** What both of the lab's pages do with a text: open it, store it, check it and point into it. */

import { download } from "../transport/files.ts";
import { Checker, type Examiner } from "./checker.ts";
import { Desk, type Work } from "./desk.ts";
import type { EditorControls } from "./editor/editor.tsx";
import { fileNameFor } from "./files.ts";
import { Shelf } from "./shelf.ts";

const REMEMBER_MS = 250;

/** A dialog over the whole page. */
export type Question =
  | { readonly kind: "library" }
  | { readonly kind: "name" }
  | { readonly kind: "abandon"; readonly proceed: () => void }
  | { readonly kind: "failure"; readonly title: string; readonly words: string };

/** A place to show in the editor. One that was not `asked` for leaves the focus where it is. */
export interface Place {
  readonly line: number;
  readonly column?: number;
  readonly asked: boolean;
}

interface Craft {
  /** What the keys of its drafts and saves begin with. */
  readonly prefix: string;
  readonly extension: string;
  readonly examiner: Examiner;
}

/** `Own` is the page's further dialogs, and `Opening` all that comes with a work. */
export abstract class Bench<Own = unknown, Opening extends { work: Work } = { work: Work }> {
  readonly desk: Desk;
  readonly checker: Checker;
  readonly editor: { current: EditorControls | null } = { current: null };
  /** A new one for each work that is opened, which starts the editor's history afresh. */
  document: { readonly text: string } | null = null;
  question: Question | Own | null = null;
  place: Place | null = null;
  /** A few words on what a command has just done. */
  remark: { readonly words: string } | null = null;
  onChange = () => {};
  private remembering: ReturnType<typeof setTimeout> | undefined;
  private openings = 0;

  constructor(private readonly craft: Craft) {
    this.desk = new Desk(new Shelf(() => localStorage, craft.prefix));
    this.checker = new Checker(craft.examiner, () => this.checked());
  }

  abstract take(opening: Opening): void;
  abstract edit(text: string): void;
  /** Ctrl+Enter. */
  abstract dealAgain(): Promise<void>;
  /** Keeps what a reload of this tab returns to. */
  protected abstract remember(): void;

  get text(): string {
    return this.desk.work.rules;
  }

  /** Whether the text comes from a file on the server, as that is saved. */
  get following(): boolean {
    return this.desk.work.file !== null && !this.desk.work.edited;
  }

  async open(coming: Opening | Promise<Opening>): Promise<void> {
    const turn = ++this.openings;
    const opening = await Promise.resolve(coming).catch(this.failed("That cannot be opened"));
    if (!opening || turn !== this.openings) return;
    const proceed = () => {
      this.ask(null);
      this.take(opening);
    };
    if (this.desk.unstored) this.ask({ kind: "abandon", proceed });
    else proceed();
  }

  save(): void {
    const { save } = this.desk;
    if (!save) this.ask({ kind: "name" });
    else if (!this.saveAs(save.name)) this.say("Not saved: this browser would not store it.");
  }

  saveAs(name: string): boolean {
    const saved = this.desk.saveAs(name);
    if (saved) this.say(`Saved as “${name}”.`);
    this.changed();
    return saved;
  }

  export(): void {
    const { file, name, rules } = this.desk.work;
    const content = new Blob([rules], { type: "application/octet-stream" });
    download(content, file ?? fileNameFor(name, this.craft.extension));
  }

  goTo(place: Place): void {
    this.place = place;
    this.changed();
  }

  ask(question: Question | Own | null): void {
    this.question = question;
    this.changed();
  }

  say(words: string): void {
    this.remark = { words };
    this.changed();
  }

  changed(): void {
    this.remembering ??= setTimeout(() => this.rememberNow(), REMEMBER_MS);
    this.onChange();
  }

  /** The page is going, perhaps to come back. */
  leave(): void {
    this.rememberNow();
  }

  /** Puts a work on the desk and in the editor. */
  protected lay(work: Work): void {
    this.desk.work = work;
    this.desk.reconcile();
    this.document = { text: work.rules };
    this.checker.checked = this.place = null;
  }

  protected checked(): void {
    this.onChange();
  }

  protected failed(title: string): (error: Error) => undefined {
    return ({ message }) => void this.ask({ kind: "failure", title, words: message });
  }

  private rememberNow(): void {
    this.remembering = undefined;
    if (this.document) this.remember();
  }
}
