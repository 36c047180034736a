/**
 * The rules that one tab has open, and how they reach the shelf.
 *
 * A tab writes over an entry only if the entry is still as that tab last saw it. Otherwise it
 * starts another, so neither a second game nor a second tab can displace anything.
 */

import type { Files } from "../transport/files.ts";
import { freshId } from "./locker.ts";
import type { Kept, Shelf, Stamp } from "./shelf.ts";
import { isSame, NO_FILES } from "./source.ts";

export interface Work {
  readonly name: string;
  readonly rules: string;
  readonly files: Files;
  /** The server's name for the game or the house rule that this began as. */
  readonly game: string | null;
  /** That game's file, which the page follows until the work is edited. */
  readonly file: string | null;
  /** Whether it has been typed in since it was opened. */
  readonly edited: boolean;
  readonly draft: Stamp | null;
  readonly save: Stamp | null;
}

export function freshWork(name: string, rules: string, files = NO_FILES): Work {
  return { name, rules, files, game: null, file: null, edited: false, draft: null, save: null };
}

export function keptWork({ id, at, kind, name, rules, files, save }: Kept): Work {
  const links = kind === "draft" ? { draft: { id, at }, save } : { save: { id, at } };
  return { ...freshWork(name, rules, files), ...links };
}

function stampAfter(last: Stamp | null | undefined): Stamp {
  const id = last?.id ?? freshId();
  return { id, at: Math.max(Date.now(), (last?.at ?? 0) + 1) };
}

export class Desk {
  work = freshWork("", "");

  constructor(readonly shelf: Shelf) {}

  /** The save that Save would write over, unless it has been changed or deleted elsewhere. */
  get save(): Kept | null {
    return this.untouched(this.work.save);
  }

  /** Whether something typed here would be lost with the page. */
  get unstored(): boolean {
    return this.work.edited && !this.shelf.list().some((kept) => isSame(kept, this.work));
  }

  get standing(): "Saved" | "Draft" | "Not stored" | null {
    const { draft, edited } = this.work;
    if (isSame(this.save, this.work)) return "Saved";
    if (isSame(this.untouched(draft), this.work)) return "Draft";
    return edited ? "Not stored" : null;
  }

  edit(rules: string, files = this.work.files): void {
    const draft = this.untouched(this.work.draft) ?? this.twinOfSave();
    this.work = { ...this.work, rules, files, edited: true };
    this.writeDraft(stampAfter(draft));
  }

  /** Until it is saved, a work goes by the name that its rules give. */
  retitle(name: string): void {
    if (this.work.save || name === this.work.name) return;
    this.work = { ...this.work, name };
    this.relabelDraft();
  }

  savedAs(name: string): Kept | undefined {
    return this.shelf.list("saved").find((kept) => kept.name === name);
  }

  /** Replaces the save that has this name, if there is one. False if storage failed. */
  saveAs(name: string): boolean {
    const save = stampAfter(this.save?.name === name ? this.save : this.savedAs(name));
    const { rules, files } = this.work;
    if (!this.shelf.put({ ...save, kind: "saved", name, rules, files, save: null })) return false;
    this.work = { ...this.work, name, save };
    this.relabelDraft();
    return true;
  }

  rename(id: string, name: string): boolean {
    const kept = this.shelf.get(id);
    if (!kept || !this.shelf.put({ ...kept, name })) return false;
    if (this.work.save?.id === id) {
      this.work = { ...this.work, name };
      this.relabelDraft();
    }
    return true;
  }

  /** The text stays in the editor. What had found no room is stored in the space that is freed. */
  remove(id: string): void {
    const waiting = this.shelf.trouble !== null && this.unstored;
    this.shelf.remove(id);
    if (this.work.save?.id === id) this.work = { ...this.work, save: null };
    if (this.work.draft?.id === id) this.work = { ...this.work, draft: null, edited: false };
    else if (waiting) this.edit(this.work.rules);
  }

  /** If another tab has gone on from what was typed here, this text gets a draft of its own. */
  reconcile(): void {
    const { draft } = this.work;
    const overtaken = draft && this.shelf.get(draft.id) && !this.untouched(draft);
    if (overtaken && this.unstored) this.writeDraft({ ...stampAfter(null), at: draft.at });
  }

  private untouched(stamp: Stamp | null): Kept | null {
    const kept = stamp && this.shelf.get(stamp.id);
    return kept && kept.at === stamp?.at ? kept : null;
  }

  /** A draft that holds nothing but the open save is carried on, or each visit would leave one. */
  private twinOfSave(): Kept | undefined {
    const { save } = this;
    if (!save) return undefined;
    return this.shelf
      .list("draft")
      .find((draft) => draft.save?.id === save.id && isSame(draft, save));
  }

  private relabelDraft(): void {
    const draft = this.untouched(this.work.draft);
    if (draft && isSame(draft, this.work)) this.writeDraft({ id: draft.id, at: draft.at });
  }

  private writeDraft(draft: Stamp): void {
    const { name, rules, files, save } = this.work;
    if (this.shelf.put({ ...draft, kind: "draft", name, rules, files, save })) {
      this.work = { ...this.work, draft };
    }
  }
}
