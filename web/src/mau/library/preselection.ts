/** What the player means to choose at their next win, kept in the browser for all of its tabs. */

import { useEffect, useState } from "preact/hooks";
import { Slot } from "../../storage/slot.ts";

export interface Preselection {
  /** A rule's; "None", "Reset" or "Random"; or the text of a script that is kept nowhere else. */
  readonly reference: string;
  readonly name: string;
}

const slot = new Slot<Preselection>("cardwright.mau.preselection", 1, ({ reference, name }) =>
  typeof name === "string" && typeof reference === "string" && reference
    ? { reference, name }
    : null,
);

const watchers = new Set<() => void>();
/** Stands in for storage that is full or forbidden, for as long as the page lasts. */
let unstored: Preselection | null | undefined;

export function preselected(): Preselection | null {
  return unstored === undefined ? slot.read() : unstored;
}

/** False if the browser would not store it, and so no other page will know of it. */
export function preselect(choice: Preselection | null): boolean {
  const kept = choice && { reference: choice.reference, name: choice.name };
  unstored = slot.write(kept) ? undefined : kept;
  for (const watcher of watchers) watcher();
  return unstored === undefined;
}

/** Follows changes from this tab and from others. */
export function usePreselected(): Preselection | null {
  const [choice, setChoice] = useState(preselected);
  useEffect(() => {
    const refresh = () => setChoice(preselected());
    const onStorage = ({ key }: StorageEvent) => (key ?? slot.key) === slot.key && refresh();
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
