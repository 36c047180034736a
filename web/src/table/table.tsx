/** The table. It draws views and events and sends moves; it knows the rules of no game. */

import type { ComponentChildren } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Pictures } from "../cards/own/face.tsx";
import { playSound } from "../preferences/sound.ts";
import type { Stop } from "../transport/messages.ts";
import type { Line, Listener } from "../transport/socket.ts";
import { useChoosing } from "./choosing.ts";
import { waitOut } from "./clock.ts";
import { useHouse } from "./house.ts";
import { useInputHabits } from "./input.ts";
import { Announcer } from "./parts/announcer.tsx";
import { Bar } from "./parts/bar.tsx";
import { Chooser } from "./parts/chooser.tsx";
import type { WayToRules } from "./parts/editing.tsx";
import { Felt } from "./parts/felt.tsx";
import type { Aids } from "./parts/fixture.tsx";
import { InterruptionScreen, StopDialog } from "./parts/interruptions.tsx";
import { Question } from "./parts/question.tsx";
import { RefusalBubble } from "./parts/refusal.tsx";
import { Result } from "./parts/result.tsx";
import { Glimpse } from "./parts/showing.tsx";
import { Tools } from "./parts/tools.tsx";
import { Sharing } from "./sharing.ts";
import { EMPTY_TABLE, isAsked, Sitting, sitsOut, type TableState } from "./sitting.ts";
import { verdict } from "./verdict.ts";
import "./table.css";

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
  /** The table lies beside its rules, in the lab: there is no curtain between seats. */
  readonly authoring?: boolean;
  /** Where Edit rules leads, given why the game has stopped, if it has. */
  readonly edit?: (stop: Stop | null) => WayToRules | undefined;
  readonly onNewGame: () => void;
  readonly onPlayAgain: () => void;
  readonly onEnded?: (stop: Stop | null) => void;
  /** The server no longer has the room. `seen` is whether this table ever showed it. */
  readonly onGone?: (seen: boolean) => void;
}

const STOPPED = "The game has stopped";
const NO_ADVICE = "This game has no advice for that move.";
const HURRIED_READING_MS = 6000;

function aidsOf(state: TableState, sitting: Sitting | null): Aids {
  const { welcome, picture, locked, canUndo, skipping } = state;
  if (!welcome?.yours.length) return {};
  const asked = !locked && picture !== null && isAsked(picture.view);
  return {
    ...((welcome.yours.length === 1 || canUndo) && {
      undo: canUndo ? () => sitting?.undo() : null,
    }),
    ...(welcome.hints && { hint: asked ? () => sitting?.askHint() : null }),
    ...((locked || skipping) &&
      picture &&
      sitsOut(picture.view, welcome.yours) && { skip: skipping ? null : () => sitting?.skip() }),
  };
}

/** Whether the table has yet to come to rest: it is animating, or waits for another seat. */
function isBusy({ picture, locked, stop }: TableState, review: boolean): boolean {
  if (locked || !picture) return true;
  return !review && !stop && picture.view.to_act.length > 0 && !isAsked(picture.view);
}

/** A watcher's picture has no offers, so that no room is kept for them. */
function useShownPicture({ picture }: TableState, review: boolean) {
  const view = picture?.view;
  const shown = useMemo(() => (view && review ? { ...view, offers: [] } : view), [view, review]);
  return picture && shown ? { ...picture, view: shown } : null;
}

export function Table(props: Props) {
  const { title, guide, connect, room, review = false, onNewGame, onPlayAgain } = props;
  const { authoring = false } = props;
  const [state, setState] = useState(EMPTY_TABLE);
  const sharing = useContext(Sharing);
  const sitting = useRef<Sitting | null>(null);
  useEffect(() => {
    const stage = { show: setState, waitOut, playSound, watching: review, authoring };
    sitting.current = connect && new Sitting(connect, stage);
    return () => sitting.current?.leave();
  }, [connect]);

  const { welcome, locked, question, hint, interruption, revealed, refusal, stop } = state;
  const picture = useShownPicture(state, review);
  const view = picture?.view;
  const sitters = welcome?.sitters ?? [];
  const advice = hint?.move ?? null;
  const choosing = useChoosing(locked ? null : (view ?? null), question, advice, (move) =>
    sitting.current?.play(move),
  );
  const { controls, browsing, objection, doubted } = choosing;
  const ready = !locked || interruption?.kind === "curtain";
  useInputHabits(
    ready ? [question, choosing.complete, advice !== null].join() : null,
    choosing.deselect,
  );

  const ended = stop !== null || (view?.over ?? false);
  const [endRead, setEndRead] = useState(false);
  const announcingEnd = ended && !endRead && !review;
  const ending = useMemo(() => {
    if (!ended || announcingEnd || !view || !welcome) return null;
    const headline = stop ? STOPPED : verdict(view.winners, welcome);
    const again = stop ? "New game" : (sharing?.again ?? "Play again");
    return { verdict: headline, again: review ? null : again };
  }, [ended, announcingEnd, stop, view, welcome, sharing?.again]);
  useEffect(() => {
    if (!interruption || !sharing?.hurried) return;
    const timer = setTimeout(interruption.resume, HURRIED_READING_MS);
    return () => clearTimeout(timer);
  }, [interruption, sharing?.hurried]);
  useEffect(() => (ended ? props.onEnded?.(stop) : setEndRead(false)), [ended]);
  useEffect(() => {
    if (state.connection === "gone") props.onGone?.(welcome !== null);
  }, [state.connection]);
  useEffect(() => void (objection && playSound("refuse")), [objection]);
  const readEnd = () => setEndRead(true);
  const startAfresh = () => {
    readEnd();
    onNewGame();
  };

  const house = useHouse(view);
  const hosting = !review && (sharing?.hosting ?? Boolean(welcome?.yours.length));
  const tools = picture && welcome && (
    <>
      {house && (
        <house.HouseRules
          view={picture.view}
          welcome={welcome}
          question={locked ? null : question}
          latest={question}
          refusal={refusal?.reason}
          inEarnest={!review && !authoring}
          play={(move) => sitting.current?.play(move)}
          onEnd={hosting && !stop ? () => sitting.current?.endMatch() : undefined}
        />
      )}
      <Tools picture={picture} welcome={welcome} />
    </>
  );
  // A record of such a game has no one file of rules to take to the lab.
  const edit = review && view?.house_rules ? undefined : props.edit?.(stop);
  const reason = (objection ?? refusal)?.reason ?? (hint && !advice ? NO_ADVICE : null);
  const table = (
    <div class="table" aria-busy={isBusy(state, review)}>
      <Bar
        title={title}
        guide={guide}
        edit={authoring ? undefined : edit}
        embedded={authoring}
        view={view}
        locked={locked}
        take={controls.take}
        tools={tools}
        onNewGame={onNewGame}
      />
      {picture && welcome ? (
        <Felt
          picture={picture}
          capacity={state.capacity}
          sitters={welcome.sitters}
          ending={ending}
          controls={controls}
          aids={review ? {} : aidsOf(state, sitting.current)}
          onAgain={stop ? onNewGame : onPlayAgain}
        />
      ) : (
        !interruption && <div class="felt" />
      )}
      {interruption && (
        <InterruptionScreen key={interruption} interruption={interruption} sitters={sitters} />
      )}
      {props.footer}
      {revealed && view && (
        <Glimpse key={revealed} revealed={revealed} view={view} sitters={sitters} />
      )}
      {reason && (
        <RefusalBubble
          key={objection ?? refusal ?? hint}
          reason={reason}
          near={objection || refusal ? choosing.clicked : null}
        />
      )}
      {state.connection === "lost" && (
        <p class="offline" role="alert">
          {state.loss}
        </p>
      )}
      {browsing && (
        <Chooser
          picks={browsing}
          controls={controls}
          onPick={choosing.choose}
          onClose={choosing.dismiss}
        />
      )}
      {doubted && (
        <Question
          offer={doubted.offer}
          onYes={() => choosing.commit(doubted)}
          onClose={choosing.dismiss}
        />
      )}
      {announcingEnd && stop && (
        <StopDialog
          title={STOPPED}
          stop={stop}
          edit={edit}
          authoring={authoring}
          onNewGame={startAfresh}
          onClose={readEnd}
        />
      )}
      {announcingEnd && !stop && view && welcome && (
        <Result
          view={view}
          welcome={welcome}
          lastWord={state.lastWord}
          room={room}
          onPlayAgain={onPlayAgain}
          onClose={readEnd}
        >
          {house && view.house_rules?.length ? (
            <div>
              <h3>The house rules</h3>
              <house.Ledger rules={view.house_rules} welcome={welcome} />
            </div>
          ) : null}
        </Result>
      )}
    </div>
  );
  // Screen readers hold back the live regions within a busy element.
  return (
    <>
      <Pictures.Provider value={welcome?.pictures ?? null}>{table}</Pictures.Provider>
      <Announcer picture={picture} sitters={sitters} locked={locked} advice={advice} />
    </>
  );
}
