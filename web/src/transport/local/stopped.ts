/** The rules that were last stopped in this tab. The lab does not run them again by itself. */

import { ownKey } from "../site.ts";

const KEY = ownKey("stopped");

/** The editor drops a byte order mark and changes line ends, which makes them no other rules. */
const essence = (rules: string) => rules.replace(/\r\n?/g, "\n").replace(/^\ufeff/, "");

let stopped: string | null = null;
try {
  stopped = sessionStorage.getItem(KEY);
} catch {
  // Then the lab has not kept its text for this tab either.
}

export function noteStopped(rules: string | null): void {
  stopped = rules === null ? null : essence(rules);
  try {
    sessionStorage.removeItem(KEY);
    if (stopped !== null) sessionStorage.setItem(KEY, stopped);
  } catch {
    // It holds until the page is left.
  }
}

export function wereStopped(rules: string): boolean {
  return stopped === essence(rules);
}
