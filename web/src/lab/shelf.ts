/**
 * Drafts and saves, in the browser's storage. Each has a key of its own, so that no write can
 * touch another's text. The format is in docs/lab.md.
 */

import type { Files } from "../transport/files.ts";
import { idsIn, Locker, type Tickets } from "./locker.ts";
import { isFiles } from "./source.ts";

export const GAMES = "cardwright.lab.";
const VERSION = 2;

/** One writing of an entry: `at` is the time, and differs for every text that the entry has had. */
export interface Stamp {
  readonly id: string;
  readonly at: number;
}

export interface Kept extends Stamp {
  readonly kind: "draft" | "saved";
  readonly name: string;
  readonly rules: string;
  readonly files: Files;
  /** The save from which a draft has grown. */
  readonly save: Stamp | null;
}

export type Trouble = "full" | "blocked";

function isStamp(value: unknown): value is Stamp {
  const { id, at } = (value ?? {}) as Partial<Stamp>;
  return typeof id === "string" && Number.isFinite(at);
}

type Entry = Omit<Kept, "files"> & { readonly files: Tickets };

/** Version 1 is the same, but for having no files. */
function parse(id: string, stored: string | null): Entry | null {
  try {
    const { version, kind, name, rules, at, save, files = {} } = JSON.parse(stored ?? "");
    const known = [1, VERSION].includes(version) && (kind === "draft" || kind === "saved");
    if (!known || typeof name !== "string" || typeof rules !== "string") return null;
    return isStamp({ id, at }) && isFiles(files)
      ? { id, at, kind, name, rules, files, save: isStamp(save) ? save : null }
      : null;
  } catch {
    return null;
  }
}

export class Shelf {
  /** Why the last write failed, if it did. */
  trouble: Trouble | null = null;
  private readonly locker: Locker;

  /** A function, because merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly storage: () => Storage,
    readonly prefix: string,
  ) {
    this.locker = new Locker(storage, prefix.replace(/\.$/, "-file."));
    this.ids();
  }

  get(id: string): Kept | null {
    try {
      const entry = this.entry(id);
      return entry && { ...entry, files: this.locker.fetch(entry.files) };
    } catch {
      return null;
    }
  }

  /** The newest first. */
  list(kind?: Kept["kind"]): Kept[] {
    return this.ids()
      .flatMap((id) => this.get(id) ?? [])
      .filter((kept) => !kind || kept.kind === kind)
      .sort((a, b) => b.at - a.at);
  }

  /** How many entries are damaged, or were written by a later version. */
  unreadable(): number {
    return this.ids().length - this.list().length;
  }

  put({ id, ...entry }: Kept): boolean {
    try {
      const former = this.entry(id);
      this.locker.deposit(entry.files, (files) => {
        const stored = JSON.stringify({ version: VERSION, ...entry, files });
        this.storage().setItem(this.prefix + id, stored);
      });
      this.release(former);
      this.trouble = null;
    } catch (error) {
      this.trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
    return this.trouble === null;
  }

  remove(id: string): void {
    const former = this.get(id) && this.entry(id);
    if (former) this.storage().removeItem(this.prefix + id);
    this.release(former);
  }

  private entry(id: string): Entry | null {
    return parse(id, this.storage().getItem(this.prefix + id));
  }

  /** Frees the files that only this entry had. One that cannot be read may still name a file. */
  private release(former: Entry | null): void {
    const tickets = Object.values(former?.files ?? {});
    if (tickets.length === 0) return;
    const stored = this.ids().map((id) => this.storage().getItem(this.prefix + id));
    this.locker.discard(tickets.filter((ticket) => !stored.some((text) => text?.includes(ticket))));
  }

  private ids(): string[] {
    try {
      return idsIn(this.storage(), this.prefix);
    } catch {
      this.trouble = "blocked";
      return [];
    }
  }
}
