import { Paper } from "../../cards/paper.tsx";
import { Dialog, Scroller } from "../../dialogs/dialog.tsx";
import type { Sitter, Stop } from "../../transport/messages.ts";
import type { Interruption } from "../sitting.ts";
import { EditRules, type WayToRules } from "./editing.tsx";
import { PanelRows } from "./panel.tsx";
import { Quoting, Words } from "./words.tsx";

/** Hides the table until the next player has the device. Escape does not lift it. */
function Curtain({ name, onLift }: { name: string; onLift: () => void }) {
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

export function InterruptionScreen(props: {
  interruption: Interruption;
  sitters: readonly Sitter[];
}) {
  const { interruption, sitters } = props;
  const { kind, resume } = interruption;
  if (kind === "curtain") {
    return <Curtain name={sitters[interruption.seat]?.name ?? ""} onLift={resume} />;
  }
  const { title } = kind === "notice" ? interruption.notice : interruption.panel;
  return (
    <Dialog
      title={<Words text={title} />}
      kind={kind === "summary" ? kind : undefined}
      onClose={resume}
    >
      {kind === "notice" ? (
        <Scroller label={title}>
          <p class="dialog-text">
            <Words text={interruption.notice.text} />
          </p>
        </Scroller>
      ) : (
        <PanelRows panel={interruption.panel} />
      )}
      <footer>
        <button type="button" class="button" autofocus onClick={resume}>
          {kind === "notice" ? "OK" : "Continue"}
        </button>
      </footer>
    </Dialog>
  );
}

interface StopProps {
  readonly title: string;
  readonly stop: Stop;
  readonly edit: WayToRules | undefined;
  /** Whether the rules are already open beside the table. */
  readonly authoring: boolean;
  readonly onNewGame: () => void;
  readonly onClose: () => void;
}

export function StopDialog({ title, stop, edit, authoring, onNewGame, onClose }: StopProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="dialog-text">
        <Quoting text={stop.reason} />
      </p>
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
        {edit && (
          <EditRules
            class="button button-quiet"
            way={edit}
            label={authoring ? "Go to line" : undefined}
          />
        )}
        <button type="button" class="button" autofocus onClick={onNewGame}>
          New game
        </button>
      </footer>
    </Dialog>
  );
}
