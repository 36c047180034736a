/** What the player means to choose at their next win, kept in the browser for all of its tabs. */

import { useEffect, useState } from "preact/hooks";

export interface Preselection {
  /** A rule's; "None", "Reset" or "Random"; or the text of a script that is kept nowhere else. */
  readonly reference: string;
  readonly name: string;
}

const KEY = "cardwright.mau.preselection";
const VERSION = 1;

const watchers = new Set<() => void>();
/** Stands in for storage that is full or forbidden, for as long as the page lasts. */
let unstored: Preselection | null | undefined;

export function preselected(): Preselection | null {
  if (unstored !== undefined) return unstored;
  try {
    const { version, reference, name } = JSON.parse(localStorage.getItem(KEY) ?? "");
    const sound = typeof name === "string" && typeof reference === "string";
    return version === VERSION && sound && reference ? { reference, name } : null;
  } catch {
    return null;
  }
}

/** False if the browser would not store it, and so no other page will know of it. */
export function preselect(choice: Preselection | null): boolean {
  const kept = choice && { reference: choice.reference, name: choice.name };
  try {
    if (kept) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...kept }));
    else localStorage.removeItem(KEY);
    unstored = undefined;
  } catch {
    unstored = kept;
  }
  for (const watcher of watchers) watcher();
  return unstored === undefined;
}

/** Follows changes from this tab and from others. */
export function usePreselected(): Preselection | null {
  const [choice, setChoice] = useState(preselected);
  useEffect(() => {
    const refresh = () => setChoice(preselected());
    const onStorage = ({ key }: StorageEvent) => (key ?? KEY) === KEY && refresh();
    watchers.add(refresh);
    addEventListener("storage", onStorage);
    addEventListener("pageshow", refresh);
    return () => {
      watchers.delete(refresh);
      removeEventListener("storage", onStorage);
      removeEventListener("pageshow", refresh);
    };
  }, []);
  return choice;
}
