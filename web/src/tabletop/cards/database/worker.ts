/** Imports the one file that it is sent. */

import { Unreadable } from "./reader.ts";
import { type CardFile, CardStorage } from "./storage.ts";
import { type Progress, stream } from "./streaming.ts";

export type Report = { progress: Progress } | { done: CardFile } | { failure: string };

function report(message: Report): void {
  postMessage(message);
}

async function importFile(file: File): Promise<CardFile> {
  const storage = await CardStorage.open();
  await storage.sweep();
  const id = Date.now();
  let written = 0;
  let writing = Promise.resolve();
  try {
    const { index, tokens } = await stream(file, async (pages, progress) => {
      // One slice is written while the next is read.
      await writing;
      writing = storage.write(id, pages);
      written += pages.length;
      report({ progress });
    });
    await writing;
    const listed = { id, name: file.name, cards: index.names.length, tokens };
    if (await storage.list(listed, index, written)) return listed;
    throw new Unreadable("another tab began an import meanwhile; try again");
  } catch (error) {
    await storage.remove(id);
    throw error;
  }
}

function cause(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  const { name, message } = error as Error;
  if (name === "QuotaExceededError") return "the browser has no room left for it";
  return `the browser could not read or store it (${message})`;
}

addEventListener("message", ({ data }: MessageEvent<File>) => {
  importFile(data).then(
    (done) => report({ done }),
    (error) => report({ failure: cause(error) }),
  );
});
