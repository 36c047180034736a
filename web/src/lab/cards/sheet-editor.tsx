/** A sheet as text, with the reader's objections at their rows. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { permitted } from "../editor/basics.ts";
import { difference } from "../editor/difference.ts";
import { cleaned } from "../editor/marks.ts";
import { spanOfRow } from "./rows.ts";

interface Props {
  readonly name: string;
  readonly text: string;
  /** Null while they are of an older text. */
  readonly problems: readonly { row: number | null; message: string }[] | null;
  /** A new object takes the cursor there. */
  readonly place: { readonly row: number };
  readonly onChange: (text: string) => void;
}

/** Where tabs part the cells, the key types one. Escape and then Tab leaves the editor. */
function nextCell(view: EditorView): boolean {
  if (!view.state.doc.toString().includes("\t")) return false;
  view.dispatch(view.state.replaceSelection("\t"), { scrollIntoView: true });
  return true;
}

export function SheetEditor(props: Props) {
  const { name, text, problems, place } = props;
  const frame = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [view] = useState(() => {
    const extensions = [
      permitted(),
      lintGutter(),
      lineNumbers(),
      highlightActiveLine(),
      history(),
      keymap.of([{ key: "Tab", run: nextCell }, ...defaultKeymap, ...historyKeymap]),
      EditorState.tabSize.of(8),
      EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const typed = docChanged && state.doc.toString();
        if (typed !== false && typed !== cleaned(latest.current.text))
          latest.current.onChange(typed);
      }),
    ];
    return new EditorView({ doc: cleaned(text), extensions });
  });
  useLayoutEffect(() => {
    frame.current?.append(view.dom);
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => {
    const [shown, wanted] = [view.state.doc.toString(), cleaned(text)];
    if (shown !== wanted) view.dispatch({ changes: difference(shown, wanted) });
  }, [text]);
  useLayoutEffect(() => {
    if (!problems) return;
    const shown = view.state.doc.toString();
    const marks = problems.flatMap(({ row, message }) =>
      row === null ? [] : { ...spanOfRow(shown, row), severity: "error" as const, message },
    );
    view.dispatch(setDiagnostics(view.state, marks));
  }, [problems]);
  useLayoutEffect(() => {
    const { from } = spanOfRow(view.state.doc.toString(), place.row);
    view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
    view.focus();
  }, [place]);
  return <div class="editor studio-editor" ref={frame} />;
}
