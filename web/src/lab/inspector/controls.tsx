/** The strip below the lab's table. */

import type { Inspection, LabCommand, PastMove, Sitter } from "../../transport/messages.ts";

interface Props {
  readonly inspection: Inspection;
  readonly moves: readonly PastMove[];
  readonly sitters: readonly Sitter[];
  readonly send: (command: LabCommand) => void;
}

export function TimeControls({ inspection, moves, send }: Props) {
  return (
    <input
      type="range"
      aria-label="Move"
      max={moves.length}
      value={inspection.position}
      onInput={(event) => send({ type: "wind", position: event.currentTarget.valueAsNumber })}
    />
  );
}
