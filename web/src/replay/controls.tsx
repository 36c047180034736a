/** The strip below a replay's table. */

import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Position, Sitter } from "../transport/messages.ts";
import type { Sight } from "./projector.ts";

const BEAT_MS = 120;
const SHAPES = {
  Start: "M6 5v14M18 6l-8 6 8 6Z",
  Back: "m15 5-7 7 7 7",
  Play: "M8 5v14l11-7Z",
  Pause: "M8 5v14M16 5v14",
  Forward: "m9 5 7 7-7 7",
  End: "M18 5v14M6 6l8 6-8 6Z",
  Download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
};

interface Props {
  readonly sight: Sight;
  /** Where the table is, which lags behind `sight` while a seek is out. */
  readonly shown: Position;
  /** The least time for which Play shows each step. */
  readonly beatMs?: number;
  readonly onSeek: (sight: Sight) => void;
  /** What stands at the end of the strip. */
  readonly children: ComponentChildren;
}

interface SightProps extends Pick<Props, "sight" | "onSeek"> {
  readonly sitters: readonly Sitter[];
  readonly onDownload: () => void;
}

function Key(props: { name: keyof typeof SHAPES; idle?: boolean; onPress: () => void }) {
  const { name, idle = false, onPress } = props;
  // The table swallows the second click of a pair, and here it means a second step.
  const pointed = (event: PointerEvent) => event.button === 0 && !idle && onPress();
  const keyed = (event: MouseEvent) => event.detail === 0 && !idle && onPress();
  return (
    <button
      type="button"
      class="replay-key"
      title={name}
      aria-label={name}
      aria-disabled={idle}
      onPointerUp={pointed}
      onClick={keyed}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SHAPES[name]} />
      </svg>
    </button>
  );
}

/** Takes the next step once the table round this strip has shown the last one. */
function useAutoplay(
  strip: RefObject<HTMLElement | null>,
  step: (() => void) | null,
  at: Position,
  beatMs: number,
) {
  useEffect(() => {
    if (!step) return;
    const timer = setInterval(() => {
      if (!strip.current?.closest('[aria-busy="true"]')) step();
    }, beatMs);
    return () => clearInterval(timer);
  }, [step === null, at]);
}

export function Controls({ sight, shown, beatMs = BEAT_MS, onSeek, children }: Props) {
  const { position } = sight;
  const { length } = shown;
  const strip = useRef<HTMLElement>(null);
  const [playing, setPlaying] = useState(false);
  const [atStart, atEnd] = [position === 0, position === length];
  const step = () => onSeek({ ...sight, position: position + 1 });
  useAutoplay(strip, playing && !atEnd && position === shown.position ? step : null, shown, beatMs);
  useEffect(() => void (atEnd && setPlaying(false)), [atEnd]);
  const go = (to: number) => {
    setPlaying(false);
    onSeek({ ...sight, position: to });
  };
  const play = () => {
    if (atEnd) go(0);
    setPlaying(!playing);
  };
  return (
    <section class="replay-controls" aria-label="Replay" ref={strip}>
      <div class="replay-keys">
        <Key name="Start" idle={atStart} onPress={() => go(0)} />
        <Key name="Back" idle={atStart} onPress={() => go(position - 1)} />
        <Key name={playing ? "Pause" : "Play"} idle={length === 0} onPress={play} />
        <Key name="Forward" idle={atEnd} onPress={() => go(position + 1)} />
        <Key name="End" idle={atEnd} onPress={() => go(length)} />
      </div>
      <div class="replay-track">
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${position} of ${length}`}
          min={0}
          max={length}
          value={position}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <span class="replay-count">
          {shown.position} / {length}
        </span>
      </div>
      <div class="replay-sight">{children}</div>
    </section>
  );
}

/** What a whole record allows: any seat's sight, every hand, and a copy. */
export function Sights({ sight, sitters, onSeek, onDownload }: SightProps) {
  return (
    <>
      <select
        aria-label="Look from"
        value={sight.seat}
        onChange={(event) => onSeek({ ...sight, seat: event.currentTarget.selectedIndex })}
      >
        {sitters.map(({ name }, seat) => (
          <option key={name} value={seat}>
            {name}
          </option>
        ))}
      </select>
      <label>
        <input
          type="checkbox"
          checked={sight.all_hands}
          onChange={() => onSeek({ ...sight, all_hands: !sight.all_hands })}
        />
        All hands
      </label>
      <Key name="Download" onPress={onDownload} />
    </>
  );
}
