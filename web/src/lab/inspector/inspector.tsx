/** All that the engine knows, for the author of a private game. */

import { Component, type ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { remember, stateRows, truthBefore } from "./changes.ts";
import { counted, type Moment, seatName } from "./moment.ts";
import { MoveList } from "./moves.tsx";
import { Offers, State } from "./tables.tsx";
import { Trace } from "./trace.tsx";
import { Zones } from "./zones.tsx";
import "./inspector.css";

interface Props extends Moment {
  readonly goTo: (line: number) => void;
}

export class Inspector extends Component<Props> {
  readonly #goTo: Props["goTo"] = (line) => this.props.goTo(line);
  readonly #send: Props["send"] = (command) => this.props.send(command);

  // The page renders at every keystroke in the editor.
  override shouldComponentUpdate({ inspection, moves, sitters }: Props): boolean {
    const old = this.props;
    return inspection !== old.inspection || moves !== old.moves || sitters !== old.sitters;
  }

  override render() {
    return <Parts {...this.props} goTo={this.#goTo} send={this.#send} />;
  }
}

function Parts(props: Props) {
  const { inspection, moves, sitters, goTo } = props;
  const { truth, trace, untraced } = inspection;
  remember(inspection, moves);
  const before = truthBefore(inspection, moves);
  const rows = stateRows(truth.state, before?.state);
  const changed = rows.filter(({ was }) => was !== undefined).length;
  const open = truth.offers.filter(({ standing }) => standing === "open").length;
  const turn = truth.current === null ? "" : `, ${seatName(truth.current, sitters)} on turn`;
  return (
    <div class="inspector">
      <Part title="Moves" note={`Round ${truth.round}${turn}`}>
        <MoveList {...props} />
      </Part>
      <Part title="Messages" note={counted(trace.length + untraced, "message")}>
        <Trace trace={trace} untraced={untraced} goTo={goTo} />
      </Part>
      <Part title="Offers" note={`${open} open`}>
        <Offers offers={truth.offers} sitters={sitters} goTo={goTo} />
      </Part>
      <Part title="Rule state" note={before ? `${changed} changed by this move` : ""}>
        <State rows={rows} sitters={sitters} />
        {!before && inspection.position > 0 && rows.length > 0 && (
          <p class="inspector-none">Step back and on again to see what this move changed.</p>
        )}
      </Part>
      <Part title="Zones" note="bottom card first">
        <Zones zones={truth.zones} before={before?.zones} sitters={sitters} />
      </Part>
    </div>
  );
}

function Part(props: { title: string; note: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(true);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{props.title}</b> <small>{props.note}</small>
      </summary>
      {open && props.children}
    </details>
  );
}
