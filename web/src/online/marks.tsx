/** What a shared table adds to a seat's plate: who is away, and who is on the clock. */

import { useEffect, useState } from "preact/hooks";
import { playSound } from "../preferences/sound.ts";
import type { PlateMarks } from "../table/sharing.ts";
import type { Company } from "../transport/messages.ts";
import type { Gathering } from "./gathering.ts";
import "./marks.css";

const URGENT_SECONDS = 10;

const isUrgent = (left: number, timer: number) => left <= Math.min(URGENT_SECONDS, timer / 2);

function useSecondsUntil(deadline: number): number {
  const [, tick] = useState({});
  const left = Math.max(0, deadline - performance.now());
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => tick({}), (left % 1000) + 10) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

interface CountdownProps {
  readonly deadline: number;
  readonly timer: number;
  readonly mine: boolean;
  /** Whether the table has got as far as showing that the seat is to act. */
  readonly due: boolean;
}

/** The server allows a little more than the timer, for the moves before to be shown. */
function Countdown({ deadline, timer, mine, due }: CountdownProps) {
  const left = useSecondsUntil(deadline);
  const seconds = Math.min(left, timer);
  const urgent = isUrgent(seconds, timer);
  useEffect(() => void (mine && urgent && seconds > 0 && playSound("tick")), [seconds]);
  if (!due && left > timer) return null;
  const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <span
      class="avatar countdown"
      style={{ "--left": seconds / timer }}
      data-urgent={urgent}
      data-long={seconds >= 60}
    >
      {seconds < 60 ? seconds : minutes}
    </span>
  );
}

/** A glow round the whole table, and a word for whoever cannot see it. */
export function LastSeconds({ deadline, timer }: { deadline: number; timer: number }) {
  const left = useSecondsUntil(deadline);
  return left > 0 && isUrgent(left, timer) ? (
    <p class="last-seconds" role="alert">
      <span class="spoken">Your time is nearly up.</span>
    </p>
  ) : null;
}

export function marksOf(
  gathering: Gathering,
  { presence, timer, phase }: Company,
  seat: number,
  due: boolean,
): PlateMarks {
  const offline = presence[seat] === "offline";
  const covered = presence[seat] === "covered" && phase === "playing";
  const deadline = gathering.deadlines.get(seat);
  return {
    covered,
    spoken: offline ? "offline" : covered ? "a bot is playing" : null,
    drawn: (
      <>
        <span class="plate-marks">
          {offline && (
            <span class="tag" data-tone="bad">
              Offline
            </span>
          )}
          {covered && seat !== gathering.seat && <span class="tag">Bot playing</span>}
        </span>
        {deadline !== undefined && timer !== null && (
          <Countdown deadline={deadline} timer={timer} mine={seat === gathering.seat} due={due} />
        )}
      </>
    ),
  };
}
