/** Completion, hover help and going to a definition, as CodeMirror extensions. */

import {
  autocompletion,
  type Completion,
  type CompletionSource,
  insertCompletionText,
  pickedCompletion,
  snippet,
  startCompletion,
} from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { closeHoverTooltips, EditorView, hoverTooltip, keymap, type Rect } from "@codemirror/view";
import { render } from "preact";
import type { Finding } from "../../transport/messages.ts";
import { Summary } from "../reference/summary.tsx";
import { jump } from "./jump.ts";

export interface Help<Entry> {
  readonly signature: string;
  readonly summary: string;
  readonly entry?: Entry;
  /** Where in the file it is defined. */
  readonly definition?: number;
}

export interface Meaning<Entry> {
  readonly from: number;
  readonly to: number;
  readonly helps: readonly Help<Entry>[];
}

export interface Suggestion<Entry> {
  readonly name: string;
  readonly kind: string;
  /** Shown beside the name, to tell overloads apart. */
  readonly detail?: string;
  readonly snippet?: string;
  readonly help?: Help<Entry>;
  /** What follows it can be suggested at once. */
  readonly leadsOn?: boolean;
  /** Among names that match equally well, a higher one comes first. */
  readonly rank?: number;
}

interface Knowing<Entry> {
  readonly sources: readonly CompletionSource[];
  meaning(state: EditorState, position: number): Meaning<Entry> | null;
  lookUp(entry: Entry): void;
}

/** Beside the suggestions, or else beyond them. CodeMirror's own fallback lies on top of them. */
function positionInfo(view: EditorView, list: Rect, _option: Rect, info: Rect, space: Rect) {
  const width = info.right - info.left;
  const cursor = view.coordsAtPos(view.state.selection.main.head);
  const above = cursor !== null && list.top < cursor.top;
  if (space.right - list.right >= width)
    return { style: `left: 100%; ${above ? "bottom" : "top"}: 0` };
  const left = Math.min(0, space.right - list.left - width);
  return { style: `left: ${left}px; ${above ? "bottom" : "top"}: calc(100% + 4px)` };
}

export function help<Entry>({ sources, meaning, lookUp }: Knowing<Entry>): Extension {
  const define = (view: EditorView, position: number | null) => {
    const helps = position === null ? [] : (meaning(view.state, position)?.helps ?? []);
    const found = helps.find(({ definition }) => definition !== undefined) ?? helps[0];
    if (found?.definition !== undefined) jump(view, found.definition);
    else if (found?.entry) lookUp(found.entry);
    return found !== undefined;
  };
  const defineAtCursor = (view: EditorView) => define(view, view.state.selection.main.head);
  return [
    autocompletion({ override: sources, positionInfo }),
    hoverTooltip(
      (view, position, side) => {
        const found = meaning(view.state, position);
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

export function completion(
  suggestion: Suggestion<unknown>,
  order: number,
  typed: string,
): Completion {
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

function write(
  view: EditorView,
  chosen: Suggestion<unknown>,
  picked: Completion,
  from: number,
  to: number,
) {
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

interface Links<Entry> {
  readonly view: EditorView;
  readonly lookUp: (entry: Entry) => void;
}

function card<Entry>(helps: readonly Help<Entry>[], links?: Links<Entry>): HTMLElement {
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

function Link<Entry>({ help, view, lookUp }: Links<Entry> & { help: Help<Entry> }) {
  const { entry, definition = 0 } = help;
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
