/** The rules, in CodeMirror. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry, Finding, Reference } from "../../transport/messages.ts";

export interface EditorControls {
  goTo(line: number, column?: number): void;
  replace(text: string): void;
  insert(entry: Entry): void;
}

interface Props {
  readonly document: { readonly text: string };
  readonly onChange: (text: string) => void;
  readonly onSave: () => void;
  readonly onRun: () => void;
  readonly findings: { readonly text: string; readonly findings: readonly Finding[] };
  readonly reference: Reference | null;
  readonly onLookUp: (entry: Entry) => void;
  readonly controls: { current: EditorControls | null };
}

export function Editor(props: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const command = (name: "onSave" | "onRun") => () => {
      latest.current[name]();
      return true;
    };
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([
        { key: "Mod-s", run: command("onSave") },
        { key: "Mod-Enter", run: command("onRun") },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.theme({ "&": { height: "100%" } }),
      EditorView.contentAttributes.of({ "aria-label": "Rules" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) latest.current.onChange(state.doc.toString());
      }),
    ];
    const state = EditorState.create({ doc: props.document.text, extensions });
    const view = new EditorView({ state, parent: frame.current ?? undefined });
    props.controls.current = {
      goTo(line) {
        const { doc } = view.state;
        const anchor = doc.line(Math.max(1, Math.min(line, doc.lines))).from;
        view.dispatch({ selection: { anchor }, scrollIntoView: true });
        view.focus();
      },
      replace: (insert) =>
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
      insert: (entry) => view.dispatch(view.state.replaceSelection(entry.name)),
    };
    return () => view.destroy();
  }, [props.document]);
  return <div class="editor" style={{ height: "100%" }} ref={frame} />;
}
