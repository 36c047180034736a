/** Adding and removing the user's card files. */

import { filesChanged } from "../lookup.ts";
import { type CardFile, CardStorage } from "./storage.ts";
import type { Progress } from "./streaming.ts";
import type { Report } from "./worker.ts";

/** Resolves to null if `signal` stops it. Rejects with an error whose message names the cause. */
export async function importCards(
  file: File,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<CardFile | null> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => resolve(null));
      worker.onerror = () => reject(new Error("the importer could not run; reload the page"));
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("progress" in data) onProgress(data.progress);
        else if ("done" in data) resolve(data.done);
        else reject(new Error(data.failure));
      };
      worker.postMessage(file);
    });
  } finally {
    worker.terminate();
    if (signal.aborted) await (await CardStorage.open()).sweep();
    filesChanged();
  }
}

export async function removeCards({ id }: CardFile): Promise<void> {
  await (await CardStorage.open()).remove(id);
  filesChanged();
}
