/** Turns a drag or a held key into a few `wind` commands, the last of which is never lost. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Moment } from "./moment.ts";

const GAP_MS = 100;
const PATIENCE_MS = 1200;

/** The position to show, which runs ahead of the table's while an answer is awaited. */
export function useWinding({ inspection, send }: Moment, held = false) {
  const [wanted, setWanted] = useState<number | null>(null);
  const gate = useRef({ send, timer: 0, waiting: null as number | null }).current;
  gate.send = send;

  const flush = () => {
    const position = gate.waiting;
    gate.waiting = null;
    gate.timer = position === null ? 0 : window.setTimeout(flush, GAP_MS);
    if (position !== null) gate.send({ type: "wind", position });
  };
  useEffect(() => () => clearTimeout(gate.timer), []);

  const arrived = inspection.position === wanted && gate.waiting === null;
  useEffect(() => {
    if (wanted === null || held) return;
    const timer = setTimeout(() => setWanted(null), arrived ? 0 : PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [wanted, held, arrived]);

  const wind = (position: number) => {
    setWanted(position);
    gate.waiting = position;
    if (!gate.timer) flush();
  };
  return [wanted ?? inspection.position, wind] as const;
}
