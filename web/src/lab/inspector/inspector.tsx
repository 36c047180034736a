/** All that the engine knows, for the author of a private game. */

import type { Inspection, LabCommand, PastMove, Sitter } from "../../transport/messages.ts";

interface Props {
  readonly inspection: Inspection;
  readonly moves: readonly PastMove[];
  readonly sitters: readonly Sitter[];
  readonly send: (command: LabCommand) => void;
  readonly goTo: (line: number) => void;
}

export function Inspector({ inspection, goTo }: Props) {
  return (
    <ol class="inspector">
      {inspection.trace.map(({ order, name, line }) => (
        <li key={order}>
          <button type="button" onClick={() => line && goTo(line)}>
            {name}
          </button>
        </li>
      ))}
    </ol>
  );
}
