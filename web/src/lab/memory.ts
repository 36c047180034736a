/** What this tab has open, kept so that a reload returns to the same text and the same table. */

import { ownKey } from "../transport/site.ts";
import type { Work } from "./desk.ts";
import { isFiles, NO_FILES, sameFiles } from "./source.ts";

const VERSION = 1;

/** Stands for the files that are stored beside the visit. */
const APART = "apart";

export class Memory<Visit extends { readonly work: Work }> {
  /** They are large and seldom change, so they are written only when they do. */
  private stored: Work["files"] | null = null;

  /** `isWhole` judges what is stored beside the work. It may throw. */
  constructor(
    private readonly key: string,
    private readonly isWhole: (visit: Visit) => boolean,
  ) {}

  recall(): Visit | null {
    try {
      const key = ownKey(this.key);
      const { version, ...visit } = JSON.parse(sessionStorage.getItem(key) ?? "");
      const { work, bookmark } = visit;
      const apart = work.files === APART;
      work.files = apart ? JSON.parse(sessionStorage.getItem(`${key}:files`) ?? "") : NO_FILES;
      if (bookmark?.trial.files === APART) bookmark.trial.files = work.files;
      const hasWork = typeof work.name === "string" && typeof work.rules === "string";
      return version === VERSION && hasWork && isFiles(work.files) && this.isWhole(visit)
        ? visit
        : null;
    } catch {
      return null;
    }
  }

  remember(visit: Visit): void {
    const key = ownKey(this.key);
    const { files } = visit.work;
    const setApart = (name: string, value: unknown) =>
      name === "files" && isFiles(value) && sameFiles(value, files) ? APART : value;
    try {
      // Removed first: if there is no room for this one, a reload must not return to an older text.
      sessionStorage.removeItem(key);
      if (files !== this.stored) sessionStorage.setItem(`${key}:files`, JSON.stringify(files));
      this.stored = files;
      sessionStorage.setItem(key, JSON.stringify({ version: VERSION, ...visit }, setApart));
    } catch {
      // A reload then opens the Draft, and deals afresh.
    }
  }
}

/** Whether the page was reloaded or gone back to, so that its address asks for nothing new. */
export function isReturning(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type !== "navigate";
}
