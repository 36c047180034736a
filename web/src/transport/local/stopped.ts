/** The rules that were last stopped in this tab. The lab does not run them again by itself. */

import { Slot } from "../../storage/slot.ts";
import { ownKey } from "../site.ts";

const VERSION = 1;
const SLOT = new Slot<{ rules: string }>(ownKey("stopped"), VERSION, (stored) => stored, "tab");

/** The editor drops a byte order mark and changes line ends, which makes them no other rules. */
const essence = (rules: string) => rules.replace(/\r\n?/g, "\n").replace(/^\ufeff/, "");

let stopped = SLOT.read()?.rules ?? null;

export function noteStopped(rules: string | null): void {
  stopped = rules === null ? null : essence(rules);
  // Emptied first, in case there is no room for these. Then it holds until the page is left.
  SLOT.write(null);
  if (stopped !== null) SLOT.write({ rules: stopped });
}

export function wereStopped(rules: string): boolean {
  return stopped === essence(rules);
}
