/**
 * Copies the stored preferences onto <html> before the first paint. Only a classic script can hold
 * that up, so this one imports nothing but types. A value that no style sheet knows does nothing.
 */

import type { KEY, Name, VERSION } from "./store.ts";

try {
  const stored = JSON.parse(
    localStorage.getItem("cardwright.preferences" satisfies typeof KEY) ?? "{}",
  );
  if (stored.version === (1 satisfies typeof VERSION)) {
    for (const name of ["theme", "back", "deck", "speed", "sound"] satisfies Name[]) {
      if (typeof stored[name] === "string") document.documentElement.dataset[name] = stored[name];
    }
  }
} catch {
  // Storage is forbidden or damaged, so the defaults stand.
}
