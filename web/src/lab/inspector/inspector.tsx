/** All that the engine knows, for the author of a private game. */

import { useState } from "preact/hooks";
import { stateRows } from "./changes.ts";
import { type Moment, seatName } from "./moment.ts";
import { MoveList } from "./moves.tsx";
import { Offers, State } from "./tables.tsx";
import { Trace } from "./trace.tsx";
import { Zones } from "./zones.tsx";
import "./inspector.css";

interface Props extends Moment {
  readonly goTo: (line: number) => void;
}

const PARTS = ["Messages", "Zones", "State", "Offers"] as const;

type Part = (typeof PARTS)[number];

/** The page drops the inspector while another tab is open, and it should come back as it was. */
let lastPart: Part = "Messages";

export function Inspector(props: Props) {
  const { inspection, sitters, goTo } = props;
  const { truth, before, trace, untraced, position } = inspection;
  const [part, setPart] = useState(lastPart);
  lastPart = part;
  const rows = stateRows(truth.state, before?.state);
  const counts: Record<Part, number> = {
    Messages: trace.length + untraced,
    Zones: truth.zones.length,
    State: truth.state.length,
    Offers: truth.offers.length,
  };
  const turn = truth.current === null ? "" : `; ${seatName(truth.current, sitters)} is on turn`;
  return (
    <div class="inspector-frame">
      <div class="inspector">
        <MoveList {...props} />
        <div class="inspector-parts">
          {PARTS.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === part}
              onClick={() => setPart(name)}
            >
              {name} <small>{counts[name]}</small>
            </button>
          ))}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control. */}
        <section class="inspector-part" key={part} aria-label={part} tabIndex={0}>
          {part === "Messages" && (
            <Trace key={position} trace={trace} untraced={untraced} goTo={goTo} />
          )}
          {part === "Zones" && (
            <Zones zones={truth.zones} before={before?.zones} sitters={sitters} />
          )}
          {part === "State" && <State rows={rows} sitters={sitters} />}
          {part === "Offers" && <Offers offers={truth.offers} sitters={sitters} goTo={goTo} />}
          {part === "State" && (
            <p class="inspector-none">
              Round {truth.round}
              {turn}.
            </p>
          )}
        </section>
      </div>
    </div>
  );
}
