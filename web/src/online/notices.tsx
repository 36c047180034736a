/** What needs a player's attention during a game. None of it holds up the table. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../table/parts/icon.tsx";
import type { Company, UndoRequest } from "../transport/messages.ts";
import type { Gathering, Trouble } from "./gathering.ts";
import { isMissed, listed } from "./people.ts";
import "./notices.css";

/** A reload takes a player offline for less than this. */
const ABSENCE_MS = 2000;
const TROUBLE_MS = 8000;

/** False until the time has passed since this was first drawn. */
function useElapsed(ms: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setElapsed(true), ms);
    return () => clearTimeout(timer);
  }, []);
  return elapsed;
}

export function Notice({ words, children }: { words: string; children?: ComponentChildren }) {
  return (
    <div class="notice">
      <p role="alert">{words}</p>
      {children}
    </div>
  );
}

function nameOf({ welcome }: Gathering, seat: number): string {
  return welcome?.sitters[seat]?.name ?? "";
}

function UndoNotice({ gathering, undo }: { gathering: Gathering; undo: UndoRequest }) {
  const vote = (agree: boolean, label: string) => (
    <button
      type="button"
      class={agree ? "button" : "button button-quiet"}
      onClick={() => gathering.ask({ type: "vote", agree, asker: undo.seat })}
    >
      {label}
    </button>
  );
  const awaited = listed(undo.awaited.map((seat) => nameOf(gathering, seat)));
  const asker = nameOf(gathering, undo.seat);
  if (undo.seat === gathering.seat) {
    return <Notice words={`Asking ${awaited} to let you undo.`}>{vote(false, "Cancel")}</Notice>;
  }
  if (!undo.awaited.includes(gathering.seat ?? -1)) {
    return <Notice words={`${asker} asks to undo. Waiting for ${awaited}.`} />;
  }
  return (
    <Notice words={`${asker} asks to take back a move.`}>
      {vote(false, "No")}
      {vote(true, "Agree")}
    </Notice>
  );
}

export function CoverButton({ gathering, seat }: { gathering: Gathering; seat: number }) {
  return (
    <button
      type="button"
      class="button"
      aria-label={`Let a bot play for ${nameOf(gathering, seat)}`}
      onClick={() => gathering.ask({ type: "cover", seat, covered: true })}
    >
      Let a bot play
    </button>
  );
}

function Absence({ gathering, seat, idle }: { gathering: Gathering; seat: number; idle: boolean }) {
  const [dismissed, setDismissed] = useState(false);
  const lasting = useElapsed(ABSENCE_MS);
  if (!lasting || dismissed) return null;
  const mine = seat === gathering.seat;
  const theirs = `${nameOf(gathering, seat)} ${idle ? "has not moved" : "is offline"}.`;
  return (
    <Notice words={mine ? "The others are waiting for you." : theirs}>
      {!mine && <CoverButton gathering={gathering} seat={seat} />}
      <button
        type="button"
        class="notice-close"
        aria-label="Wait"
        onClick={() => setDismissed(true)}
      >
        <Icon name="close" />
      </button>
    </Notice>
  );
}

export function Setback({ trouble }: { trouble: Trouble }) {
  return useElapsed(TROUBLE_MS) ? null : (
    <div class="notice">
      <p class="trouble" role="alert">
        {trouble.reason}
      </p>
    </div>
  );
}

export function Notices({ gathering, company }: { gathering: Gathering; company: Company | null }) {
  const { connected, trouble } = gathering;
  const live = connected && company?.phase === "playing" ? company : null;
  const seats = live && gathering.seat !== null ? live.presence : [];
  return (
    <>
      {!connected && <Notice words={gathering.loss} />}
      {trouble && ["saving", "cover", "vote"].includes(trouble.about) && (
        <Setback key={trouble} trouble={trouble} />
      )}
      {live?.undo && <UndoNotice gathering={gathering} undo={live.undo} />}
      {seats.map(
        (presence, seat) =>
          isMissed(presence) && (
            <Absence
              key={`${seat} ${presence}`}
              gathering={gathering}
              seat={seat}
              idle={presence === "idle"}
            />
          ),
      )}
    </>
  );
}

/** Below the felt, for as long as the viewer is not the one playing. */
export function Strip({ words, children }: { words: string; children?: ComponentChildren }) {
  return (
    <div class="strip">
      <p role="status">{words}</p>
      {children}
    </div>
  );
}
