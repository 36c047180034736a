/** Games in progress, in the browser's storage: a key for each. The format is in docs/export.md. */

const VERSION = 1;
const MOST_SAVES = 8;
/** A host's pages share about five million, and the lab's drafts matter more than old games. */
const MOST_CHARACTERS = 1_000_000;

export interface Save {
  /** The room's log. Its first entry names the game. */
  readonly log: readonly [{ readonly name: string }, ...object[]];
  /** Of the match to which the log leads. */
  readonly digest: string;
}

function parse(stored: string | null): (Save & { readonly at: number }) | null {
  try {
    const { version, at, log, digest } = JSON.parse(stored ?? "");
    const whole = log.length > 0 && typeof log[0].name === "string";
    return version === VERSION && whole && typeof digest === "string" ? { at, log, digest } : null;
  } catch {
    return null;
  }
}

export class Saves {
  /** Whether the last save could not be stored. The page still has it. */
  failing = false;
  /** What this page knows of each room, and what the storage held when it last looked. */
  private readonly known = new Map<string, { save: Save | null; stored: string | null }>();

  /** A function, because merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly storage: () => Storage,
    private readonly prefix: string,
  ) {}

  /** The same object, until this page or another has changed it. */
  get(room: string): Save | null {
    const stored = this.read(room);
    const known = this.known.get(room);
    if (known && (stored === null || stored === known.stored)) return known.save;
    const save = parse(stored);
    this.known.set(room, { save, stored });
    return save;
  }

  /** Whether it is damaged, or was written by a later version. */
  isUnreadable(room: string): boolean {
    return this.read(room) !== null && this.get(room) === null;
  }

  /** With no `digest`, the entries leave the match as it was. */
  append(room: string, entries: readonly object[], digest?: string): Save {
    const last = this.known.get(room)?.save;
    const log = [...(last?.log ?? []), ...entries] as unknown as Save["log"];
    const save = { log, digest: digest ?? last?.digest ?? "" };
    const text = JSON.stringify({ version: VERSION, at: Date.now(), ...save });
    if (!last) this.prune(room);
    this.failing = !this.write(room, text);
    this.known.set(room, { save, stored: this.failing ? this.read(room) : text });
    return save;
  }

  private read(room: string): string | null {
    try {
      return this.storage().getItem(this.prefix + room);
    } catch {
      return null;
    }
  }

  /** If there is no room, older games make way. */
  private write(room: string, text: string): boolean {
    try {
      this.storage().setItem(this.prefix + room, text);
      return true;
    } catch {
      const oldest = this.others(room).at(-1);
      if (oldest) this.storage().removeItem(oldest.key);
      return oldest !== undefined && this.write(room, text);
    }
  }

  private prune(room: string): void {
    let characters = 0;
    for (const [newer, { key, length }] of this.others(room).entries()) {
      characters += length;
      if (newer + 1 >= MOST_SAVES || characters > MOST_CHARACTERS) this.storage().removeItem(key);
    }
  }

  /** This site's other saves that this version can read, the newest first. */
  private others(room: string): { key: string; at: number; length: number }[] {
    try {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "")
        .filter((key) => key.startsWith(this.prefix) && key !== this.prefix + room)
        .flatMap((key) => {
          const text = storage.getItem(key) ?? "";
          const save = parse(text);
          return save ? [{ key, at: save.at, length: text.length }] : [];
        })
        .sort((a, b) => b.at - a.at);
    } catch {
      return [];
    }
  }
}
