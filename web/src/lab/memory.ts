/** What this tab has open, kept so that a reload returns to the same text and the same position. */

import type { Work } from "./desk.ts";
import type { Bookmark } from "./rehearsal.ts";

const KEY = "cardwright.lab";
const VERSION = 1;

export interface Visit {
  readonly work: Work;
  readonly bookmark: Bookmark;
}

export function recall(): Visit | null {
  try {
    const { version, work, bookmark } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    const texts = [work.name, work.rules, bookmark.trial.rules];
    const whole = version === VERSION && texts.every((text) => typeof text === "string");
    return whole ? { work, bookmark } : null;
  } catch {
    return null;
  }
}

export function remember(visit: Visit): void {
  try {
    // Removed first: if there is no room for this one, a reload must not return to an older text.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...visit }));
  } catch {
    // A reload then opens the Draft, and deals afresh.
  }
}
