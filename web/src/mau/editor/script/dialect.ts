/** All that the editor knows of a rule's JavaScript. */

import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { ensureSyntaxTree, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { Dialect } from "../../../lab/editor/editor.tsx";
import { completion, help } from "../../../lab/editor/help.tsx";
import type { ScriptApi, Term } from "../../../transport/messages.ts";
import { insertion, meaningAt, offerAt } from "./helping.ts";
import { Script } from "./reading.ts";
import "./colours.css";

const NO_API: ScriptApi = { terms: [], built_ins: [] };

const COLOURS = tagHighlighter([
  { tag: tags.comment, class: "js-comment" },
  { tag: tags.keyword, class: "js-keyword" },
  { tag: [tags.string, tags.regexp], class: "js-text" },
  { tag: [tags.number, tags.bool, tags.null], class: "js-number" },
  { tag: tags.propertyName, class: "js-property" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "js-call" },
  { tag: tags.className, class: "js-call" },
]);

function scriptOf(state: EditorState, api: ScriptApi): Script {
  const tree = ensureSyntaxTree(state, state.doc.length) ?? syntaxTree(state);
  return new Script(state.doc.toString(), tree, api);
}

function complete(context: CompletionContext, api: ScriptApi): CompletionResult | null {
  const offer = offerAt(scriptOf(context.state, api), context.pos);
  if (!offer) return null;
  const typed = context.state.sliceDoc(offer.from, context.pos);
  if (!typed && !offer.afterDot && !context.explicit) return null;
  const options = offer.suggestions.map((each, order) => completion(each, order, typed));
  return { from: offer.from, options };
}

export function scriptDialect(given: ScriptApi | null): Dialect<Term> {
  const api = given ?? NO_API;
  return {
    entries: given?.terms,
    insertion,
    knowledge: (lookUp) => [
      javascriptLanguage,
      syntaxHighlighting(COLOURS),
      help({
        sources: [(context) => complete(context, api)],
        meaning: (state, position) => meaningAt(scriptOf(state, api), position),
        lookUp,
      }),
    ],
  };
}
