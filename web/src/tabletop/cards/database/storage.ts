/**
 * The user's card files in IndexedDB. Pages are written under a new id that nothing refers to, and
 * one last transaction lists the file, so an import that fails or is abandoned changes nothing.
 */

import type { Index, Page } from "./pages.ts";
import { Volume } from "./volume.ts";

const NAME = "cardwright.cards";
const VERSION = 1;
/** `files` and `indexes` are keyed by a file's id, and the other two by [id, page]. */
const STORES = ["files", "indexes", "cards", "lines"];

export interface CardFile {
  /** When it was imported, in milliseconds since 1970. */
  readonly id: number;
  readonly name: string;
  /** With its tokens. */
  readonly cards: number;
  readonly tokens: number;
}

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function committed(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

function pagesOf(id: number): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

function erase(transaction: IDBTransaction, id: number): void {
  for (const store of ["files", "indexes"]) transaction.objectStore(store).delete(id);
  for (const store of ["cards", "lines"]) transaction.objectStore(store).delete(pagesOf(id));
}

export class CardStorage {
  private constructor(private readonly database: IDBDatabase) {}

  static async open(): Promise<CardStorage> {
    const opening = indexedDB.open(NAME, VERSION);
    opening.onupgradeneeded = () => {
      for (const store of STORES) opening.result.createObjectStore(store);
    };
    const database = await result(opening);
    // A newer release in another tab must not wait for this one.
    database.onversionchange = () => database.close();
    return new CardStorage(database);
  }

  /** The newest first. */
  async files(): Promise<CardFile[]> {
    return (await result<CardFile[]>(this.reading("files").getAll())).reverse();
  }

  async volume({ id }: CardFile): Promise<Volume> {
    return new Volume(await result<Index>(this.reading("indexes").get(id)), {
      cards: (page) => result(this.reading("cards").get([id, page])),
      lines: async () => (await result(this.reading("lines").getAll(pagesOf(id)))).flat(),
    });
  }

  write(id: number, pages: readonly Page[]): Promise<void> {
    const transaction = this.database.transaction(STORES, "readwrite", { durability: "relaxed" });
    for (const { number, cards, lines } of pages) {
      transaction.objectStore("cards").put(cards, [id, number]);
      transaction.objectStore("lines").put(lines, [id, number]);
    }
    return committed(transaction);
  }

  /** Puts the file in place of any of its name. False if some of its `pages` were swept away. */
  async list(file: CardFile, index: Index, pages: number): Promise<boolean> {
    const transaction = this.database.transaction(STORES, "readwrite", { durability: "strict" });
    const files = transaction.objectStore("files");
    const written = await result(transaction.objectStore("cards").count(pagesOf(file.id)));
    if (written !== pages) return false;
    for (const old of await result<CardFile[]>(files.getAll())) {
      if (old.name.toLowerCase() === file.name.toLowerCase()) erase(transaction, old.id);
    }
    files.put(file, file.id);
    transaction.objectStore("indexes").put(index, file.id);
    await committed(transaction);
    return true;
  }

  remove(id: number): Promise<void> {
    const transaction = this.database.transaction(STORES, "readwrite");
    erase(transaction, id);
    return committed(transaction);
  }

  /** Deletes the pages of imports that never finished. */
  async sweep(): Promise<void> {
    const transaction = this.database.transaction(STORES, "readwrite");
    const listed = await result(transaction.objectStore("files").getAllKeys());
    const keys = (await result(transaction.objectStore("cards").getAllKeys())) as [number][];
    for (const id of new Set(keys.map(([id]) => id))) {
      if (!listed.includes(id)) erase(transaction, id);
    }
    await committed(transaction);
  }

  private reading(store: string): IDBObjectStore {
    return this.database.transaction(store).objectStore(store);
  }
}
