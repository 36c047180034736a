/** An entry's snippet, with whatever must stand round it at the cursor. */

import type { Entry } from "../../transport/messages.ts";

const LEADS: Partial<Record<Entry["kind"], string>> = {
  event: "on",
  message: "emit",
  hook: "function",
};

/** `before` is the cursor's line up to the cursor. */
export function insertion({ kind, name, signature, snippet, within }: Entry, before: string) {
  if (kind === "selector") return before.trimEnd().endsWith("[") ? snippet : `[${snippet}]`;
  if (within === "result") return before.endsWith(".") ? name : `.${name}`;
  const gap = /\w$/.test(before) ? " " : "";
  const lead = signature.startsWith("predicate ") ? "predicate" : LEADS[kind];
  if (!lead || before.trimEnd().split(/\W/).at(-1) === lead) return gap + snippet;
  return `${gap}${lead} ${snippet}`;
}
