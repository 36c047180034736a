/** The habits of a code editor, none of which depend on the page or the reference. */

import {
  acceptCompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  selectedCompletion,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { landing } from "./jump.ts";
import { wrapping } from "./wrapping.ts";

const PHRASES = {
  next: "Next",
  previous: "Previous",
  all: "Select all",
  "match case": "Match case",
  regexp: "Pattern",
  "by word": "Whole word",
  replace: "Replace",
  "replace all": "Replace all",
  close: "Close",
};

/** After a word that is already whole, Enter is a line break even while suggestions show. */
function dropNeedlessCompletion(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  const { label, type, detail } = selectedCompletion(view.state) ?? {};
  const whole = label && view.state.sliceDoc(Math.max(0, head - label.length), head) === label;
  if (whole && !detail && type !== "event") closeCompletion(view);
  return false;
}

function foldMarker(open: boolean): HTMLElement {
  const marker = document.createElement("span");
  marker.className = "editor-fold";
  marker.title = open ? "Fold" : "Unfold";
  marker.dataset.open = String(open);
  return marker;
}

/** A phone's keyboard covers the page without making it any smaller. */
function visiblePart({ left, top, right, bottom }: DOMRect) {
  const floor = visualViewport ? visualViewport.offsetTop + visualViewport.height : bottom;
  return { left: left + 4, top, right: right - 4, bottom: Math.min(bottom, floor) };
}

/** Lets CodeMirror write its style sheet under the page's security policy. */
export function permitted(): Extension {
  const nonce = document.querySelector<HTMLMetaElement>('meta[name="csp-nonce"]')?.content;
  return nonce ? EditorView.cspNonce.of(nonce) : [];
}

export function basics(): Extension {
  return [
    permitted(),
    lintGutter(),
    lineNumbers(),
    foldGutter({ markerDOM: foldMarker }),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
    highlightSelectionMatches({ minSelectionLength: 2 }),
    drawSelection(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    search({ top: true, scrollToMatch: (at) => EditorView.scrollIntoView(at, { y: "center" }) }),
    landing,
    wrapping,
    // The panes round the editor would cover whatever stuck out of it.
    tooltips({ tooltipSpace: (view) => visiblePart(view.dom.getBoundingClientRect()) }),
    EditorState.allowMultipleSelections.of(true),
    EditorState.phrases.of(PHRASES),
    // CodeMirror itself turns off spelling, capitals and corrections, and with them smart quotes.
    EditorView.contentAttributes.of({
      "aria-label": "Rules",
      "aria-description": "Tab indents. To leave the editor, press Escape and then Tab.",
      tabindex: "0",
    }),
    Prec.highest(
      keymap.of([
        { key: "Enter", run: dropNeedlessCompletion },
        { key: "Tab", run: acceptCompletion },
      ]),
    ),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      ...foldKeymap,
      ...lintKeymap,
      { key: "Tab", run: indentMore, shift: indentLess },
    ]),
  ];
}
