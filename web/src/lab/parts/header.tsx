import { useId, useRef } from "preact/hooks";
import { useFilePicker } from "../../forms/file-picker.tsx";
import { pageAddress } from "../../transport/site.ts";
import type { Bench } from "../bench.ts";
import "./header.css";

const PLAY = "M8 5v14l11-7Z";
const STROKES = {
  Open: "M3 18V7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H4a1 1 0 0 1-1-1Z",
  Save: "M6 4h12v16l-6-4-6 4Z",
  "Save as": "M6 4h12v16l-6-4-6 4ZM12 7.5v5M9.5 10h5",
  Import: "M12 15V4M8 8l4-4 4 4M5 15v4h14v-4",
  Export: "M12 4v11M8 11l4 4 4-4M5 15v4h14v-4",
  Format: "M4 6h16M9 10h11M9 14h8M4 18h13",
  "Check code": "m5 12.5 4.5 4.5L19 7",
  Playtest: "M4 20h16M7 16v-5M12 16V5M17 16V8.5",
  "Invite friends":
    "M9 4.5a3.5 3.5 0 1 1 0 7 3.5 3.5 0 0 1 0-7ZM2.5 19.5c0-6.5 13-6.5 13 0M19 7v6M16 10h6",
  "New game": PLAY,
  "Try this rule":
    "M9 3.5h6M10 3.5V9l-5.2 9.3A1.5 1.5 0 0 0 6.1 20.5h11.8a1.5 1.5 0 0 0 1.3-2.2L14 9V3.5M7.5 14.5h9",
  "Use when I win":
    "M7 4h10v5a5 5 0 0 1-10 0ZM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8",
  Publish:
    "M12 3.5a8.5 8.5 0 1 1 0 17 8.5 8.5 0 0 1 0-17ZM3.5 12h17M12 3.5c-5 5-5 12 0 17M12 3.5c5 5 5 12 0 17",
  Run: PLAY,
};

export interface Command {
  readonly name: keyof typeof STROKES;
  readonly act: () => unknown;
  /** Given for a command that is switched on and off. */
  readonly pressed?: boolean;
}

interface Props {
  readonly bench: Bench;
  readonly untitled: string;
  /** The mark of a work that is neither a draft nor a save. */
  readonly origin: string | null;
  /** The page's own, after those for files. The last is the main one. */
  readonly commands: readonly Command[];
  readonly accept: string;
  readonly onImport: (first: File, all: File[]) => void;
  /** Whether Import takes several files at once. */
  readonly multiple?: boolean;
}

/** The work's name and the commands. All but the first two fold into a menu on a small screen. */
export function Header({ bench, untitled, origin, commands, onImport, ...taking }: Props) {
  const picker = useFilePicker(onImport, taking);
  const menu = useRef<HTMLDivElement>(null);
  const menuId = useId();
  const { work, standing } = bench.desk;
  const command = ({ name, act, pressed }: Command) => (
    <button
      key={name}
      aria-pressed={pressed}
      type="button"
      class="lab-command"
      data-command={name}
      disabled={!bench.document && name !== "Open" && name !== "Import"}
      onClick={() => {
        menu.current?.togglePopover(false);
        act();
      }}
    >
      <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
        <path d={STROKES[name]} />
      </svg>
      <span>{name}</span>
    </button>
  );
  const mark = standing ?? origin;
  return (
    <header class="lab-header">
      <a class="brand" href={pageAddress("/")} title="All games">
        <span>Cardwright</span>
      </a>
      <div class="lab-title">
        <h1>{work.name || untitled}</h1>
        {mark && <span data-standing={mark}>{mark}</span>}
      </div>
      {command({ name: "Open", act: () => bench.ask({ kind: "library" }) })}
      {command({ name: "Save", act: () => bench.save() })}
      <button
        type="button"
        class="lab-command lab-fold"
        aria-label="More commands"
        popovertarget={menuId}
      >
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 7h16M4 12h16M4 17h16" />
        </svg>
      </button>
      <div class="lab-menu" id={menuId} ref={menu} popover="auto">
        {command({ name: "Save as", act: () => bench.ask({ kind: "name" }) })}
        {command({ name: "Import", act: picker.pick })}
        {command({ name: "Export", act: () => bench.export() })}
        {commands.map(command)}
      </div>
      {picker.input}
    </header>
  );
}
