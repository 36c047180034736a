/** The game's moves, to pick from. Only the rows in sight exist, however long the game. */

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Words } from "../../table/parts/words.tsx";
import { type Moment, moveWords } from "./moment.ts";
import { useWinding } from "./winding.ts";
import "./moves.css";

const ROW_PX = 28;
const ROWS_SPARE = 15;
const STEPS = new Map([
  ["ArrowUp", -1],
  ["ArrowDown", 1],
  ["PageUp", -10],
  ["PageDown", 10],
  ["Home", -Infinity],
  ["End", Infinity],
]);

export function MoveList(moment: Moment) {
  const last = moment.moves.length;
  const [position, wind] = useWinding(moment);
  const [topRow, setTopRow] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    const follow = () => {
      const top = position * ROW_PX;
      box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + ROW_PX - box.clientHeight));
      setTopRow(Math.floor(box.scrollTop / ROW_PX));
    };
    follow();
    // A list behind another tab cannot be scrolled until it is shown.
    const watcher = new ResizeObserver(follow);
    watcher.observe(box);
    return () => watcher.disconnect();
  }, [position]);

  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEPS.get(event.key);
    if (!step) return;
    event.preventDefault();
    wind(Math.max(0, Math.min(position + step, last)));
  };
  const onClick = ({ target }: MouseEvent) => {
    const row = (target as Element).closest<HTMLElement>("[data-position]");
    if (row) wind(Number(row.dataset.position));
  };
  const count = Math.ceil(innerHeight / ROW_PX) + 2 * ROWS_SPARE;
  const near = Array.from({ length: count }, (_, at) => topRow - ROWS_SPARE + at);
  const rows = [...new Set([...near, position])]
    .filter((row) => row >= 0 && row <= last)
    .sort((a, b) => a - b);
  return (
    <div
      class="moves"
      role="listbox"
      aria-label="Moves"
      aria-activedescendant={`${id}-${position}`}
      tabIndex={0}
      ref={list}
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_PX))}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      <div style={{ height: `${(last + 1) * ROW_PX}px`, lineHeight: `${ROW_PX}px` }}>
        {rows.map((row) => (
          // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus for its rows.
          <div
            key={row}
            id={`${id}-${row}`}
            role="option"
            aria-selected={row === position}
            aria-posinset={row + 1}
            aria-setsize={last + 1}
            data-position={row}
            data-later={row > position}
            title={moveWords(moment, row)}
            style={{ top: `${row * ROW_PX}px` }}
          >
            <small>{row}</small> <Words text={moveWords(moment, row)} />
          </div>
        ))}
      </div>
    </div>
  );
}
