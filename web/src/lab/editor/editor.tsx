/** The rules, in CodeMirror. */

import { snippet } from "@codemirror/autocomplete";
import { isolateHistory } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Checked } from "../checker.ts";
import { basics } from "./basics.ts";
import { difference } from "./difference.ts";
import { complaint } from "./help.tsx";
import { jump, show } from "./jump.ts";
import { cleaned, markOf, offsetOf } from "./marks.ts";
import "./editor.css";
import "./popups.css";

/** A language, and the reference that describes it. */
export interface Dialect<Entry> {
  /** Undefined until they have arrived. */
  readonly entries: readonly Entry[] | undefined;
  knowledge(lookUp: (entry: Entry) => void): Extension;
  insertion(entry: Entry, before: string): string;
}

export interface EditorControls {
  /** Lines and columns start at 1. With no column, the cursor goes past the indentation. */
  goTo(line: number, column?: number): void;
  /** One step of undo, which leaves the cursor and the scroll where they are. */
  replace(text: string): void;
  /** `written` gives the snippet, from the cursor's line up to the cursor. */
  insert(written: (before: string) => string): void;
}

interface Props {
  /** A new object is loaded afresh, with an undo history of its own. */
  readonly document: { readonly text: string };
  readonly onChange: (text: string) => void;
  readonly onSave: () => void;
  readonly onRun: () => void;
  /** They are shown only if their text is still the editor's. */
  readonly findings: Checked;
  readonly knowledge: Extension;
  readonly controls: { current: EditorControls | null };
}

type Latest = { readonly current: Props };

const language = new Compartment();

function freshState(latest: Latest): EditorState {
  const command = (key: string, name: "onSave" | "onRun") => ({
    key,
    scope: "editor search-panel",
    stopPropagation: true,
    run() {
      latest.current[name]();
      return true;
    },
  });
  const extensions = [
    keymap.of([command("Mod-s", "onSave"), command("Mod-Enter", "onRun")]),
    basics(),
    language.of(latest.current.knowledge),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) latest.current.onChange(state.doc.toString());
    }),
  ];
  return EditorState.create({ doc: cleaned(latest.current.document.text), extensions });
}

function controlsOf(view: EditorView): EditorControls {
  return {
    goTo(line, column) {
      const { doc } = view.state;
      const indentation = doc.lineAt(offsetOf(doc, line, 1)).text.search(/\S/);
      jump(view, offsetOf(doc, line, column ?? indentation + 1));
    },
    replace(text) {
      const changes = view.state.changes(difference(view.state.doc.toString(), cleaned(text)));
      if (!changes.empty) view.dispatch({ changes, annotations: isolateHistory.of("full") });
    },
    insert(written) {
      const { from, to } = view.state.selection.main;
      const before = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
      snippet(written(before))(view, null, from, to);
      show(view, "nearest");
    },
  };
}

export function Editor(props: Props) {
  const { findings, knowledge, controls } = props;
  const frame = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [view] = useState(() => new EditorView({ state: freshState(latest) }));
  useLayoutEffect(() => {
    frame.current?.append(view.dom);
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => {
    controls.current = controlsOf(view);
    return () => {
      controls.current = null;
    };
  }, [controls]);
  useLayoutEffect(() => {
    view.setState(freshState(latest));
    view.dispatch({ effects: EditorView.scrollIntoView(0) });
  }, [props.document]);
  useLayoutEffect(() => {
    view.dispatch({ effects: language.reconfigure(knowledge) });
  }, [knowledge]);
  useLayoutEffect(() => {
    const { state } = view;
    if (cleaned(findings.text) !== state.doc.toString()) return;
    const marks = findings.findings.map((finding) => ({
      ...markOf(state.doc, finding),
      renderMessage: () => complaint(finding),
    }));
    view.dispatch(setDiagnostics(state, marks));
  }, [findings.text, findings.findings, props.document]);
  return <div class="editor" ref={frame} />;
}
