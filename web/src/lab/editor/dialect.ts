/** All that the editor knows of GES. */

import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Entry, Reference } from "../../transport/messages.ts";
import type { Dialect } from "./editor.tsx";
import { completion, help } from "./help.tsx";
import { insertion } from "./insertion.ts";
import { ges } from "./language.ts";
import { meaningAt } from "./meaning.ts";
import { outlineOf } from "./outline.ts";
import { situationAt } from "./situation.ts";
import { suggest } from "./suggestions.ts";

const NO_REFERENCE: Reference = { entries: [], reserved: [] };

function complete(context: CompletionContext, reference: Reference): CompletionResult | null {
  const file = outlineOf(context.state.doc);
  const at = situationAt(file, context.pos, reference.reserved);
  if (!at) return null;
  const { suggestions, expected } = suggest(file, at, reference);
  // After a `[` or a comma, Enter is meant as a line break and must not take a suggestion.
  const invited = expected && context.matchBefore(/\S $|\.$/) !== null;
  if (!at.typed && !invited && !context.explicit) return null;
  const options = suggestions.map((each, order) => completion(each, order, at.typed));
  return { from: at.from, options };
}

export function gesDialect(given: Reference | null): Dialect<Entry> {
  const reference = given ?? NO_REFERENCE;
  return {
    entries: given?.entries,
    insertion,
    knowledge: (lookUp) => [
      ges(given),
      help({
        sources: [(context) => complete(context, reference)],
        meaning: ({ doc }, position) => meaningAt(outlineOf(doc), position, reference.entries),
        lookUp,
      }),
    ],
  };
}
