/** Takes the author to a place in the rules, and shows them where they have landed. */

import { foldedRanges, unfoldEffect } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const MARK_MS = 1600;
const PATIENCE_MS = 2000;

const mark = StateEffect.define<DecorationSet>();

export const landing = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(mark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const fading = new WeakMap<EditorView, number>();

export function jump(view: EditorView, position: number): void {
  const line = view.state.doc.lineAt(position);
  const effects: StateEffect<unknown>[] = [
    mark.of(Decoration.set(Decoration.line({ class: "editor-landing" }).range(line.from))),
  ];
  foldedRanges(view.state).between(line.from, line.to, (from, to) => {
    effects.push(unfoldEffect.of({ from, to }));
  });
  view.dispatch({ selection: { anchor: position }, effects });
  show(view, "center");
  clearTimeout(fading.get(view));
  const fade = () => view.dispatch({ effects: mark.of(Decoration.none) });
  fading.set(view, window.setTimeout(fade, MARK_MS));
}

/** Scrolls to the cursor and focuses it. The editor's tab may be about to open, so this waits. */
export function show(view: EditorView, y: "center" | "nearest"): void {
  const deadline = performance.now() + PATIENCE_MS;
  const attempt = () => {
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head, { y }) });
    view.focus();
    if (view.root.activeElement === view.contentDOM) placeCaret(view);
    else if (performance.now() < deadline) requestAnimationFrame(attempt);
  };
  attempt();
}

/**
 * Focusing moves a selection from elsewhere on the page to line 1. If it was made a moment ago,
 * CodeMirror has not heard of it, and would take that for the author's doing.
 */
function placeCaret(view: EditorView): void {
  const { anchor, head } = view.state.selection.main;
  const [from, to] = [view.domAtPos(anchor), view.domAtPos(head)];
  getSelection()?.setBaseAndExtent(from.node, from.offset, to.node, to.offset);
}
