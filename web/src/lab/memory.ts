/** What this tab has open, kept so that a reload returns to the same text and the same table. */

import { ownKey } from "../transport/site.ts";
import type { Work } from "./desk.ts";

const VERSION = 1;

export class Memory<Visit extends { readonly work: Work }> {
  /** `isWhole` judges what is stored beside the work. It may throw. */
  constructor(
    private readonly key: string,
    private readonly isWhole: (visit: Visit) => boolean,
  ) {}

  recall(): Visit | null {
    try {
      const { version, ...visit } = JSON.parse(sessionStorage.getItem(ownKey(this.key)) ?? "");
      const hasWork = typeof visit.work.name === "string" && typeof visit.work.rules === "string";
      return version === VERSION && hasWork && this.isWhole(visit) ? visit : null;
    } catch {
      return null;
    }
  }

  remember(visit: Visit): void {
    try {
      // Removed first: if there is no room for this one, a reload must not return to an older text.
      sessionStorage.removeItem(ownKey(this.key));
      sessionStorage.setItem(ownKey(this.key), JSON.stringify({ version: VERSION, ...visit }));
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
