import { Paper } from "../../cards/paper.tsx";
import { Dialog } from "../../dialogs/dialog.tsx";
import type { Notice, Stop } from "../../transport/messages.ts";

export function NoticeDialog({ notice, onClose }: { notice: Notice; onClose: () => void }) {
  return (
    <Dialog title={notice.title} onClose={onClose}>
      <p class="dialog-text">{notice.text}</p>
      <footer>
        <button type="button" class="button" autofocus onClick={onClose}>
          OK
        </button>
      </footer>
    </Dialog>
  );
}

/** Hides the table until the next player has the device. Escape does not lift it. */
export function Curtain({ name, onLift }: { name: string; onLift: () => void }) {
  return (
    <section class="curtain" aria-labelledby="curtain-title">
      <div class="fan" aria-hidden="true">
        {[-1, 0, 1].map((place) => (
          <span key={place} style={{ "--place": place }}>
            <Paper face={null} />
          </span>
        ))}
      </div>
      <h2 id="curtain-title">Pass the device to {name}</h2>
      <button type="button" class="button" data-control="curtain" onClick={onLift}>
        Show my cards
      </button>
    </section>
  );
}

interface StopProps {
  readonly title: string;
  readonly stop: Stop;
  readonly onNewGame: () => void;
  readonly onClose: () => void;
}

export function StopDialog({ title, stop, onNewGame, onClose }: StopProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="dialog-text">{stop.reason}</p>
      {stop.line !== null && (
        <figure class="dialog-source">
          <figcaption>Line {stop.line} of the rules</figcaption>
          <pre>{stop.source?.trim()}</pre>
        </figure>
      )}
      <footer>
        <button type="button" class="button button-quiet" onClick={onClose}>
          Close
        </button>
        <button type="button" class="button" autofocus onClick={onNewGame}>
          New game
        </button>
      </footer>
    </Dialog>
  );
}
