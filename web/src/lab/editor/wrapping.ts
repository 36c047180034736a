/** A long line wraps below its own indentation, so a narrow pane still shows the structure. */

import { countColumn, type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const DEEPEST = 12;

const HANGS = Array.from({ length: DEEPEST + 1 }, (_, columns) =>
  Decoration.line({ attributes: { style: `--hang: ${columns + 2}ch` } }),
);

function hang({ state, viewportLineBlocks }: EditorView) {
  const lines = new RangeSetBuilder<Decoration>();
  for (const { from } of viewportLineBlocks) {
    const { text } = state.doc.lineAt(from);
    const columns = countColumn(text, state.tabSize, Math.max(0, text.search(/\S/)));
    const decoration = HANGS[Math.min(columns, DEEPEST)];
    if (decoration) lines.add(from, from, decoration);
  }
  return lines.finish();
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      lines: hang(view),
      update({ docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.lines = hang(view);
      },
    }),
    { decorations: ({ lines }) => lines },
  ),
];
