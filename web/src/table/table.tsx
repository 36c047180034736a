/** The table. It draws views and events and sends moves; it knows the rules of no game. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Line, Listener } from "../transport/socket.ts";
import { waitOut } from "./clock.ts";
import { useInputHabits } from "./input.ts";
import { moveOf, type Pick } from "./offers.ts";
import { Bar } from "./parts/bar.tsx";
import { Chooser } from "./parts/chooser.tsx";
import { Felt } from "./parts/felt.tsx";
import { Curtain, NoticeDialog, StopDialog } from "./parts/interruptions.tsx";
import type { Take } from "./parts/placing.ts";
import { RefusalBubble } from "./parts/refusal.tsx";
import { EMPTY_TABLE, Sitting } from "./sitting.ts";
import { verdict } from "./verdict.ts";
import "./table.css";
import "./pieces.css";

interface Props {
  readonly title: string;
  readonly guide: string | undefined;
  /** Opens the line to a room; null leaves the table bare. A new room needs a new table. */
  readonly connect: ((listener: Listener) => Line) | null;
  /** The room's id, for the links to its replay and its record. */
  readonly room?: string;
  /** A strip below the felt. */
  readonly footer?: ComponentChildren;
  /** A table that is only watched takes no input and opens no dialogs by itself. */
  readonly review?: boolean;
  readonly onNewGame: () => void;
  readonly onPlayAgain: () => void;
  readonly onEnded: () => void;
  /** The server no longer has the room. `seen` is whether this table ever showed it. */
  readonly onGone: (seen: boolean) => void;
}

export function Table(props: Props) {
  const { title, guide, connect, onNewGame, onPlayAgain, onEnded, onGone } = props;
  const [state, setState] = useState(EMPTY_TABLE);
  const [choosing, setChoosing] = useState<readonly Pick[] | null>(null);
  const [stopRead, setStopRead] = useState(false);
  const clicked = useRef<DOMRect | null>(null);
  const sitting = useRef<Sitting | null>(null);
  const { welcome, picture, locked, interruption, refusal, stop, connection } = state;
  const view = picture?.view;

  useEffect(() => {
    sitting.current = connect && new Sitting(connect, waitOut, setState);
    return () => sitting.current?.leave();
  }, [connect]);
  useInputHabits(!locked || interruption?.kind === "curtain");

  const ending = useMemo(() => {
    if (stop) return { verdict: "The game has stopped", again: "New game" };
    if (!view?.over || !welcome) return null;
    return { verdict: verdict(view.winners, welcome), again: "Play again" };
  }, [stop, view, welcome]);
  useEffect(() => void (ending && onEnded()), [ending]);
  useEffect(() => void (connection === "gone" && onGone(welcome !== null)), [connection]);
  // The choices on show belong to the view that they were taken from.
  useEffect(() => setChoosing(null), [view]);

  const play = (pick: Pick) => {
    setChoosing(null);
    sitting.current?.play(moveOf(pick));
  };
  const take: Take = (picks, from, browse = false) => {
    const [first] = picks;
    if (locked || !first) return;
    clicked.current = from.getBoundingClientRect();
    // A card button that had no room below its card must still be read before it is taken.
    const unread = first.offer.button && from.classList.contains("card");
    if (browse || unread || picks.length > 1) setChoosing(picks);
    else play(first);
  };
  const startAfresh = () => {
    setStopRead(true);
    onNewGame();
  };

  return (
    <div class="table" aria-busy={locked}>
      <Bar
        title={title}
        guide={guide}
        view={view}
        locked={locked}
        take={take}
        onNewGame={onNewGame}
      />
      {picture && welcome && (
        <Felt
          picture={picture}
          capacity={state.capacity}
          sitters={welcome.sitters}
          ending={ending}
          locked={locked}
          take={take}
          onAgain={stop ? onNewGame : onPlayAgain}
        />
      )}
      {props.footer}
      <p class="spoken" role="status">
        {view?.status} {ending?.verdict}
      </p>
      {refusal && <RefusalBubble key={refusal.id} reason={refusal.reason} near={clicked.current} />}
      {connection === "lost" && (
        <p class="offline" role="alert">
          Connection lost. Reconnecting…
        </p>
      )}
      {choosing && <Chooser picks={choosing} onPick={play} onClose={() => setChoosing(null)} />}
      {interruption?.kind === "notice" && (
        <NoticeDialog
          key={interruption}
          notice={interruption.notice}
          onClose={interruption.resume}
        />
      )}
      {interruption?.kind === "curtain" && (
        <Curtain
          name={welcome?.sitters[interruption.seat]?.name ?? ""}
          onLift={interruption.resume}
        />
      )}
      {stop && !stopRead && (
        <StopDialog
          title="The game has stopped"
          stop={stop}
          onNewGame={startAfresh}
          onClose={() => setStopRead(true)}
        />
      )}
    </div>
  );
}
