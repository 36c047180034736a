/** Completion, hover help and going to a definition, as CodeMirror extensions. */

import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  pickedCompletion,
  snippet,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { closeHoverTooltips, EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { render } from "preact";
import type { Entry, Finding, Reference } from "../../transport/messages.ts";
import { Summary } from "../reference/summary.tsx";
import { jump } from "./jump.ts";
import { type Help, meaningAt } from "./meaning.ts";
import { outlineOf } from "./outline.ts";
import { situationAt } from "./situation.ts";
import { type Suggestion, suggest } from "./suggestions.ts";

const NO_REFERENCE: Reference = { entries: [], reserved: [] };

export function help(given: Reference | null, lookUp: (entry: Entry) => void): Extension {
  const reference = given ?? NO_REFERENCE;
  const meaning = (view: EditorView, position: number) =>
    meaningAt(outlineOf(view.state.doc), position, reference.entries);
  const define = (view: EditorView, position: number | null) => {
    const helps = position === null ? [] : (meaning(view, position)?.helps ?? []);
    const found = helps.find(({ definition }) => definition !== undefined) ?? helps[0];
    if (found?.definition !== undefined) jump(view, found.definition);
    else if (found?.entry) lookUp(found.entry);
    return found !== undefined;
  };
  const defineAtCursor = (view: EditorView) => define(view, view.state.selection.main.head);
  return [
    autocompletion({ override: [(context) => complete(context, reference)] }),
    hoverTooltip(
      (view, position, side) => {
        const found = meaning(view, position);
        if (!found || position === (side < 0 ? found.from : found.to)) return null;
        const create = () => ({ dom: card(found.helps, { view, lookUp }) });
        return { pos: found.from, end: found.to, above: true, create };
      },
      { hideOnChange: true },
    ),
    keymap.of([{ key: "F12", run: defineAtCursor, preventDefault: true }]),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        event.button === 0 &&
        (event.ctrlKey || event.metaKey) &&
        define(view, view.posAtCoords(event)),
    }),
    // Ctrl-click is taken, so further cursors are set as in other editors.
    EditorView.clickAddsSelectionRange.of((event) => event.altKey),
  ];
}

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

function completion(suggestion: Suggestion, order: number, typed: string): Completion {
  const { name, kind, detail, help, rank = 0 } = suggestion;
  return {
    label: name,
    type: kind,
    detail,
    boost: rank * 10,
    // With nothing typed to go by, the reference's own order is the best.
    sortText: /\w$/.test(typed) ? name : String(order).padStart(5, "0"),
    info: help && (help.summary || kind !== "variable") ? () => card([help]) : undefined,
    apply: (view, picked, from, to) => write(view, suggestion, picked, from, to),
  };
}

function write(view: EditorView, chosen: Suggestion, picked: Completion, from: number, to: number) {
  const { state } = view;
  const [, rest = "", beyond] = /^(\w*)([(:]?)/.exec(state.sliceDoc(to, to + 80)) ?? [];
  // A name that is being corrected already has its arguments.
  if (!chosen.snippet || beyond) {
    const change = insertCompletionText(state, chosen.name, from, to + (beyond ? rest.length : 0));
    view.dispatch({ ...change, annotations: pickedCompletion.of(picked) });
    return;
  }
  snippet(chosen.snippet)(view, picked, from, to);
  if (chosen.leadsOn) startCompletion(view);
}

/** What is wrong, for whoever points at an underlined mistake. */
export function complaint({ message }: Finding): HTMLElement {
  const frame = document.createElement("div");
  frame.className = "lab-words";
  render(<Summary text={message} />, frame);
  return frame;
}

interface Links {
  readonly view: EditorView;
  readonly lookUp: (entry: Entry) => void;
}

function card(helps: readonly Help[], links?: Links): HTMLElement {
  const frame = document.createElement("div");
  frame.className = "editor-help";
  render(
    helps.map((each, at) => (
      <div key={at}>
        <code>{each.signature}</code>
        {each.summary && each.summary !== helps[at + 1]?.summary && <Summary text={each.summary} />}
        {links && <Link help={each} {...links} />}
      </div>
    )),
    frame,
  );
  return frame;
}

function Link({ help: { entry, definition = 0 }, view, lookUp }: Links & { help: Help }) {
  const follow = () => {
    view.dispatch({ effects: closeHoverTooltips });
    if (entry) lookUp(entry);
    else jump(view, definition);
  };
  return (
    <button type="button" onClick={follow}>
      {entry ? "Show in the reference" : `Go to line ${view.state.doc.lineAt(definition).number}`}
    </button>
  );
}
