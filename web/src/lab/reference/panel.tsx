/** The reference, beside the editor. */

import type { Entry, Reference } from "../../transport/messages.ts";

interface Props {
  readonly reference: Reference | null;
  readonly shown: Entry | null;
  readonly onInsert: (entry: Entry) => void;
}

export function ReferencePanel({ reference, onInsert }: Props) {
  return (
    <ul class="reference">
      {reference?.entries.map((entry, at) => (
        <li key={at}>
          <button type="button" onClick={() => onInsert(entry)}>
            {entry.signature}
          </button>
          {entry.summary}
        </li>
      ))}
    </ul>
  );
}
