/** A menu with submenus. It is a modal dialog, so the browser keeps and then restores the focus. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bindings, hintFor } from "../keys/bindings.ts";
import { type Box, clamp } from "../layout/geometry.ts";
import type { Desk, Entries, Entry } from "../scope.ts";
import { Preview } from "./side.tsx";
import "./menu.css";

const MARGIN = 6;
const HOVER_MS = 140;
/** Here the menu is a sheet at the foot of the screen, and a submenu takes its place. */
const SHEET = "(max-width: 639px), (max-height: 520px), (max-width: 999px) and (pointer: coarse)";

interface Level {
  readonly title: string;
  readonly entries: Entries;
  /** What it opens beside. */
  readonly anchor: Box;
  readonly focused: boolean;
}

interface ListProps {
  readonly level: Level;
  readonly titled: boolean;
  readonly open: Entries | undefined;
  readonly onChoose: (entry: Entry, button: HTMLElement, focused: boolean) => void;
  readonly onBack: (() => void) | undefined;
}

function place(list: HTMLElement, anchor: Box): void {
  const { offsetWidth: width, offsetHeight: height } = list;
  const right = anchor.x + anchor.width;
  const left = right + width + MARGIN > innerWidth ? anchor.x - width : right;
  list.style.left = `${clamp(left, MARGIN, innerWidth - width - MARGIN)}px`;
  list.style.top = `${clamp(anchor.y, MARGIN, innerHeight - height - MARGIN)}px`;
}

function List({ level, titled, open, onChoose, onBack }: ListProps) {
  const ref = useRef<HTMLDivElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const items = () => [...(ref.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => {
    if (ref.current) place(ref.current, level.anchor);
    if (level.focused) items()[0]?.focus({ preventScroll: true });
    return () => clearTimeout(timer.current);
  }, [level]);

  const onKeyDown = (event: KeyboardEvent) => {
    const all = items();
    const at = all.indexOf(document.activeElement as HTMLButtonElement);
    const onward = [...all.slice(at + 1), ...all.slice(0, at + 1)];
    const initial = onward.find((item) => item.textContent?.[0]?.toLowerCase() === event.key);
    const next =
      { ArrowDown: onward[0], ArrowUp: all.at(at - 1), Home: all[0], End: all.at(-1) }[event.key] ??
      initial;
    if (next) next.focus();
    else if (event.key === "ArrowRight" && all[at]?.ariaHasPopup) all[at].click();
    else if (event.key === "ArrowLeft") onBack?.();
    else return;
    event.preventDefault();
  };

  // The wait lets the pointer cut across other entries on its way into a submenu.
  const hover = (entry: Entry) => (event: PointerEvent) => {
    const button = event.currentTarget as HTMLElement;
    if (event.pointerType !== "mouse" || matchMedia(SHEET).matches) return;
    button.focus({ preventScroll: true });
    timer.current = setTimeout(
      () => onChoose({ ...entry, run: undefined }, button, false),
      HOVER_MS,
    );
  };

  const item = (entry: Entry, at: number) => {
    const { label, action, checked, swatch, entries } = entry;
    const hint = action && hintFor(bindings.value, action);
    const role =
      checked === undefined
        ? { role: "menuitem" as const }
        : { role: "menuitemcheckbox" as const, "aria-checked": checked };
    return (
      <button
        key={at}
        type="button"
        tabIndex={-1}
        {...role}
        aria-keyshortcuts={hint?.replace("Ctrl", "Control")}
        aria-haspopup={entries && "menu"}
        aria-expanded={entries && entries === open}
        onPointerEnter={hover(entry)}
        onPointerLeave={() => clearTimeout(timer.current)}
        onClick={({ currentTarget }) => {
          clearTimeout(timer.current);
          onChoose(entry, currentTarget, true);
        }}
      >
        {swatch && <i data-swatch={swatch} />}
        <span>{label}</span>
        {hint && <kbd data-keys={hint} />}
      </button>
    );
  };

  return (
    <div
      class="tt-menu-list"
      ref={ref}
      role="menu"
      aria-label={level.title}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {titled && !onBack && <p aria-hidden="true">{level.title}</p>}
      {titled && onBack && (
        <button type="button" role="menuitem" class="tt-menu-back" onClick={onBack}>
          {level.title}
        </button>
      )}
      {level.entries.map((entry, at) => (entry ? item(entry, at) : <hr key={at} />))}
    </div>
  );
}

export function Menu({ menu, onClose }: { menu: NonNullable<Desk["menu"]>; onClose: () => void }) {
  const ref = useRef<HTMLDialogElement>(null);
  const [levels, setLevels] = useState<readonly Level[]>([]);
  const sheet = matchMedia(SHEET).matches;
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    setLevels([{ ...menu, anchor: { ...menu.at, width: 0, height: 0 }, focused: true }]);
    return () => dialog?.close();
  }, [menu]);

  const choose =
    (depth: number) =>
    ({ label, entries, run }: Entry, button: HTMLElement, focused: boolean) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const anchor = { x: x - 3, y: y - 5, width: width + 6, height };
      setLevels([
        ...levels.slice(0, depth + 1),
        ...(entries ? [{ title: label, entries, anchor, focused }] : []),
      ]);
      if (!run) return;
      onClose();
      run();
    };
  const back = (depth: number) => {
    ref.current?.querySelectorAll<HTMLElement>("[aria-expanded=true]")[depth - 1]?.focus();
    setLevels(levels.slice(0, depth));
  };
  // Not on `pointerdown`: a finger's click would then fall on whatever the menu had covered.
  const outside = (event: MouseEvent) => {
    if (event.target !== ref.current) return;
    event.preventDefault();
    onClose();
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too, by `onCancel`.
    <dialog
      class="tt-menu"
      ref={ref}
      aria-label={menu.title}
      data-sheet={sheet}
      onCancel={onClose}
      onClick={outside}
      onAuxClick={outside}
      onContextMenu={(event) => event.preventDefault()}
    >
      {sheet && menu.card && <Preview piece={menu.card.piece} />}
      {levels.map(
        (level, depth) =>
          level.entries.length > 0 &&
          (!sheet || depth === levels.length - 1) && (
            <List
              key={depth}
              level={level}
              titled={sheet || (depth === 0 && !menu.untitled)}
              open={levels[depth + 1]?.entries}
              onChoose={choose(depth)}
              onBack={depth > 0 ? () => back(depth) : undefined}
            />
          ),
      )}
    </dialog>
  );
}
