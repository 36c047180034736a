/** The strip below the lab's table: when to look, whom to play, and how much to see. */

import { useEffect, useState } from "preact/hooks";
import { type Moment, moveWords, seatName } from "./moment.ts";
import { useWinding } from "./winding.ts";
import "./controls.css";

const SHAPES = {
  "To the start": "M6 5v14M18 6l-8 6 8 6Z",
  "One move back": "m15 5-7 7 7 7",
  "One move on": "m9 5 7 7-7 7",
  "To the last move": "M18 5v14M6 6l8 6-8 6Z",
};

export function TimeControls(moment: Moment) {
  const { inspection, moves, send } = moment;
  // Bots go on moving during a drag, and a track that grew would slide from under the finger.
  const [heldLength, setHeldLength] = useState<number | null>(null);
  const [shown, wind] = useWinding(moment, heldLength !== null);
  useEffect(() => {
    const listening = new AbortController();
    for (const name of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(name, () => setHeldLength(null), listening);
    }
    return () => listening.abort();
  }, []);
  const last = Math.min(heldLength ?? moves.length, moves.length);
  const position = Math.min(shown, last);
  const words = moveWords(moment, position);
  const woundBack = inspection.position < moves.length && !inspection.playing_out;
  const key = (name: keyof typeof SHAPES, to: number) => (
    <Key name={name} onPress={to === position || to < 0 || to > last ? null : () => wind(to)} />
  );
  return (
    <section class="time" aria-label="Time and seats">
      <div class="time-track">
        {key("To the start", 0)}
        {key("One move back", position - 1)}
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${position} of ${last}. ${words}`}
          min={0}
          max={last}
          value={position}
          onPointerDown={(event) => event.button === 0 && setHeldLength(moves.length)}
          onInput={(event) => wind(event.currentTarget.valueAsNumber)}
        />
        {key("One move on", position + 1)}
        {key("To the last move", last)}
        <b style={{ width: `${2 * String(last).length + 2.5}ch` }}>
          {position} / {last}
        </b>
      </div>
      <div class="time-words">
        <span title={words}>{inspection.playing_out ? "The bots are finishing…" : words}</span>
        {woundBack && (
          <button
            type="button"
            class="lab-control"
            data-due
            title="Forget the later moves, and play on"
            onClick={() => send({ type: "resume" })}
          >
            Resume from here
          </button>
        )}
      </div>
      <Direction {...moment} />
    </section>
  );
}

function Key({ name, onPress }: { name: keyof typeof SHAPES; onPress: (() => void) | null }) {
  return (
    <button
      type="button"
      class="time-key"
      title={name}
      aria-label={name}
      aria-disabled={!onPress}
      onClick={() => onPress?.()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SHAPES[name]} />
      </svg>
    </button>
  );
}

function Direction({ inspection, sitters, send }: Moment) {
  const { players, seats, face_up, playing_out } = inspection;
  const everyone = Array.from({ length: players }, (_, seat) => seat);
  const choices = everyone.map((seat) => ({ seats: [seat], label: seatName(seat, sitters) }));
  if (players > 1) choices.push({ seats: everyone, label: "Every seat" });
  if (!choices.some((choice) => choice.seats.join() === seats.join())) {
    choices.push({ seats: [...seats], label: `Seats ${seats.join(", ")}` });
  }
  const direct = (chosen: string) =>
    send({ type: "direct", seats: chosen.split(",").map(Number), face_up });
  return (
    <div class="time-direction">
      <label>
        <span>Play as</span>
        <select
          class="lab-control"
          value={seats.join()}
          onChange={(event) => direct(event.currentTarget.value)}
        >
          {choices.map((choice) => (
            <option key={choice.seats.join()} value={choice.seats.join()}>
              {choice.label}
            </option>
          ))}
        </select>
      </label>
      <button
        type="button"
        class="lab-control"
        aria-pressed={face_up}
        onClick={() => send({ type: "direct", seats, face_up: !face_up })}
      >
        Show all cards
      </button>
      <button
        type="button"
        class="lab-control"
        onClick={() => send({ type: playing_out ? "resume" : "play_out" })}
      >
        {playing_out ? "Stop" : "Let bots finish"}
      </button>
    </div>
  );
}
