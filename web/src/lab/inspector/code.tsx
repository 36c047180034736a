/** Pieces of the rules, as the inspector quotes them. */

import { useState } from "preact/hooks";

const SHORT = 90;

export type GoTo = (line: number) => void;

export function LineLink({ words, line, goTo }: { words: string; line: number; goTo: GoTo }) {
  return (
    <button type="button" class="line-link" title={`Go to line ${line}`} onClick={() => goTo(line)}>
      {words} {line}
    </button>
  );
}

/** A value that shows its beginning, and the rest when asked. */
export function Long({ text, lead }: { text: string; lead?: string }) {
  const [whole, setWhole] = useState(false);
  const letters = [...text];
  const long = letters.length > SHORT + 10;
  return (
    <code>
      {lead && <b>{lead}</b>}
      {long && !whole ? letters.slice(0, SHORT).join("") : text}
      {long && (
        <button type="button" class="inspector-more" onClick={() => setWhole(!whole)}>
          {whole ? "less" : "… more"}
        </button>
      )}
    </code>
  );
}
