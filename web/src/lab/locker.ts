/**
 * The sheets and pictures of drafts and saves. Each text is stored once, however many entries have
 * it, so a keystroke writes only the rules, and a save takes no more room than its draft.
 */

import type { Files } from "../transport/files.ts";

/** For each file's name, the id under which its text is stored. */
export type Tickets = Readonly<Record<string, string>>;

export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function idsIn(storage: Storage, prefix: string): string[] {
  return Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "")
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}

export class Locker {
  /** A text never changes under its id, so it is read only once. */
  private readonly known = new Map<string, string>();

  constructor(
    private readonly storage: () => Storage,
    private readonly prefix: string,
  ) {}

  /** A file whose text has gone is left out, so that the rest of the game still opens. */
  fetch(tickets: Tickets): Files {
    const found = Object.entries(tickets).map(([name, id]) => [name, this.read(id)]);
    return Object.fromEntries(found.filter(([, text]) => text !== null));
  }

  /** Stores the files, then has `refer` store their tickets. If either throws, nothing is added. */
  deposit(files: Files, refer: (tickets: Tickets) => void): void {
    const storage = this.storage();
    const held = Object.keys(files).length > 0 ? idsIn(storage, this.prefix) : [];
    const added: string[] = [];
    const idOf = (text: string) => {
      const twin = [...held, ...added].find((id) => this.read(id) === text);
      if (twin) return twin;
      const id = freshId();
      storage.setItem(this.prefix + id, text);
      this.known.set(id, text);
      added.push(id);
      return id;
    };
    try {
      refer(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, idOf(text)])));
    } catch (error) {
      this.discard(added);
      throw error;
    }
  }

  discard(ids: readonly string[]): void {
    for (const id of ids) {
      this.storage().removeItem(this.prefix + id);
      this.known.delete(id);
    }
  }

  private read(id: string): string | null {
    const text = this.known.get(id) ?? this.storage().getItem(this.prefix + id);
    if (text !== null) this.known.set(id, text);
    return text;
  }
}
