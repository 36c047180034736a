/** The table in its pane, with the controls of time below it. */

import { useMemo } from "preact/hooks";
import { Dialog } from "../../dialogs/dialog.tsx";
import { Pane } from "../../dialogs/pane.tsx";
import { Occasion } from "../../table/parts/bar.tsx";
import { Table } from "../../table/table.tsx";
import type { Stop } from "../../transport/messages.ts";
import type { Listener } from "../../transport/socket.ts";
import { TimeControls } from "../inspector/controls.tsx";
import type { Lab, Obstacle } from "../lab.ts";
import { Summary } from "../reference/summary.tsx";
import { faultIn } from "../report.ts";

function CannotStart({ lab, obstacle: { words, finding } }: { lab: Lab; obstacle: Obstacle }) {
  // The line as it was, for the author may be mending it while this is shown.
  const source = useMemo(() => finding && lab.text.split("\n")[finding.line - 1], [finding]);
  const close = () => lab.obstruct(null);
  const closeAnd = (act: () => unknown) => () => {
    close();
    act();
  };
  return (
    <Dialog title="The game cannot start" onClose={close}>
      <div class="dialog-text lab-words">
        <Summary text={words} />
      </div>
      {finding && (
        <figure class="dialog-source">
          <figcaption>Line {finding.line} of the rules</figcaption>
          <pre>{source?.trim()}</pre>
        </figure>
      )}
      <footer>
        <button type="button" class="button button-quiet" autofocus={!finding} onClick={close}>
          Close
        </button>
        <button type="button" class="button button-quiet" onClick={closeAnd(() => lab.askSetup())}>
          New game
        </button>
        {finding && (
          <button
            type="button"
            class="button"
            autofocus
            onClick={closeAnd(() => lab.goTo({ ...finding, asked: true }))}
          >
            Go to line
          </button>
        )}
      </footer>
    </Dialog>
  );
}

export function Stand({ lab }: { lab: Lab }) {
  const { rehearsal, obstacle } = lab;
  const { ticket, welcome, inspection, moves, setback, send } = rehearsal;
  const connect = useMemo(
    () => ticket && ((table: Listener) => rehearsal.connect(ticket, table)),
    [ticket],
  );
  const table = useMemo(() => {
    const goTo = (stop: Stop | null, asked: boolean) => {
      if (stop?.line) lab.goTo({ line: stop.line, ...faultIn(lab.text, rehearsal.stopped), asked });
    };
    return (
      <Occasion.Provider value={{ welcome }}>
        <Table
          key={ticket?.room}
          title={welcome?.about.name ?? ""}
          guide={undefined}
          connect={connect}
          authoring
          edit={(stop) => (stop?.line ? () => goTo(stop, true) : undefined)}
          onNewGame={() => void lab.askSetup()}
          onPlayAgain={() => void lab.dealAgain()}
          onEnded={(stop) => goTo(stop, false)}
          onGone={() => void lab.reopen()}
        />
      </Occasion.Provider>
    );
  }, [connect, welcome]);
  const time = useMemo(
    () =>
      inspection &&
      welcome && (
        <TimeControls inspection={inspection} moves={moves} sitters={welcome.sitters} send={send} />
      ),
    [inspection, welcome],
  );
  return (
    <>
      <Pane>
        {table}
        {!ticket && setback && !obstacle && (
          <p class="lab-bare">The cards are dealt as soon as the rules work.</p>
        )}
        {obstacle && <CannotStart lab={lab} obstacle={obstacle} />}
      </Pane>
      <div class="lab-time">{time}</div>
    </>
  );
}
