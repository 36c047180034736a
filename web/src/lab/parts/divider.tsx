import { useState } from "preact/hooks";
import { Slot } from "../../storage/slot.ts";
import { clamp } from "../../table/layout/blocks.ts";
import "./divider.css";

const BOUNDS = { across: [25, 70], down: [20, 90] } as const;
const KEY_STEP = 2;
const VERSION = 1;

type Way = keyof typeof BOUNDS;

/** The code's share of the page, in percent, which the browser remembers if it can. */
export function useShare(way: Way, name: string, usual: number) {
  const slot = new Slot<{ share: number }>(`cardwright.divider.${name}`, VERSION, (stored) =>
    Number.isFinite(stored.share) ? stored : null,
  );
  const [least, most] = BOUNDS[way];
  const [share, setShare] = useState(() => slot.read()?.share ?? usual);
  const move = (to: number) => {
    setShare(clamp(to, least, most));
    slot.write({ share: to });
  };
  return [clamp(share, least, most), move] as const;
}

interface Props {
  readonly way: Way;
  readonly label: string;
  readonly share: number;
  readonly onMove: (share: number) => void;
}

export function Divider({ way, label, share, onMove }: Props) {
  const grab = (press: PointerEvent) => {
    const handle = press.currentTarget as HTMLElement;
    const code = document.querySelector(".lab-code")?.getBoundingClientRect();
    if (!code || press.button !== 0) return;
    press.preventDefault();
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => {
      const growth =
        way === "across"
          ? (clientX - press.clientX) / code.width
          : (clientY - press.clientY) / code.height;
      onMove(share * (1 + growth));
    };
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
    };
  };
  const nudge = (event: KeyboardEvent) => {
    const keys = way === "across" ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    if (!keys.includes(event.key)) return;
    event.preventDefault();
    onMove(share + (event.key === keys[0] ? -KEY_STEP : KEY_STEP));
  };
  return (
    <hr
      class="lab-divider"
      data-way={way}
      tabIndex={0}
      aria-label={label}
      aria-orientation={way === "across" ? "vertical" : "horizontal"}
      aria-valuenow={Math.round(share)}
      aria-valuemin={BOUNDS[way][0]}
      aria-valuemax={BOUNDS[way][1]}
      onPointerDown={grab}
      onKeyDown={nudge}
    />
  );
}
