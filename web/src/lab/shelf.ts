/**
 * Drafts and saves, in the browser's storage. Each has a key of its own, so that no write can
 * touch another's text. The format is in docs/lab.md.
 */

export const GAMES = "cardwright.lab.";
const VERSION = 1;

/** One writing of an entry: `at` is the time, and differs for every text that the entry has had. */
export interface Stamp {
  readonly id: string;
  readonly at: number;
}

export interface Kept extends Stamp {
  readonly kind: "draft" | "saved";
  readonly name: string;
  readonly rules: string;
  /** The save from which a draft has grown. */
  readonly save: Stamp | null;
}

export type Trouble = "full" | "blocked";

function isStamp(value: unknown): value is Stamp {
  const { id, at } = (value ?? {}) as Partial<Stamp>;
  return typeof id === "string" && Number.isFinite(at);
}

function parse(id: string, stored: string | null): Kept | null {
  try {
    const { version, kind, name, rules, at, save } = JSON.parse(stored ?? "");
    const known = version === VERSION && (kind === "draft" || kind === "saved");
    if (!known || typeof name !== "string" || typeof rules !== "string") return null;
    return isStamp({ id, at })
      ? { id, at, kind, name, rules, save: isStamp(save) ? save : null }
      : null;
  } catch {
    return null;
  }
}

export class Shelf {
  /** Why the last write failed, if it did. */
  trouble: Trouble | null = null;

  /** A function, because merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly storage: () => Storage,
    readonly prefix: string,
  ) {
    this.ids();
  }

  get(id: string): Kept | null {
    try {
      return parse(id, this.storage().getItem(this.prefix + id));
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
      this.storage().setItem(this.prefix + id, JSON.stringify({ version: VERSION, ...entry }));
      this.trouble = null;
    } catch (error) {
      this.trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
    return this.trouble === null;
  }

  remove(id: string): void {
    if (this.get(id)) this.storage().removeItem(this.prefix + id);
  }

  private ids(): string[] {
    try {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "")
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => key.slice(this.prefix.length));
    } catch {
      this.trouble = "blocked";
      return [];
    }
  }
}
