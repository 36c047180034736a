import { useId, useRef } from "preact/hooks";
import type { Lab } from "../lab.ts";
import "./header.css";

const STROKES = {
  Open: "M3 18V7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H4a1 1 0 0 1-1-1Z",
  Save: "M6 4h12v16l-6-4-6 4Z",
  "Save as": "M6 4h12v16l-6-4-6 4ZM12 7.5v5M9.5 10h5",
  Import: "M12 15V4M8 8l4-4 4 4M5 15v4h14v-4",
  Export: "M12 4v11M8 11l4 4 4-4M5 15v4h14v-4",
  Format: "M4 6h16M9 10h11M9 14h8M4 18h13",
  "Check code": "m5 12.5 4.5 4.5L19 7",
  "Invite friends":
    "M9 4.5a3.5 3.5 0 1 1 0 7 3.5 3.5 0 0 1 0-7ZM2.5 19.5c0-6.5 13-6.5 13 0M19 7v6M16 10h6",
  "New game": "M8 5v14l11-7Z",
};

interface Props {
  readonly lab: Lab;
  readonly onCheck: () => void;
  readonly onImport: (file: File) => void;
}

/** The work's name and the commands. All but the first two fold into a menu on a small screen. */
export function Header({ lab, onCheck, onImport }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const menuId = useId();
  const { work, standing } = lab.desk;
  const picked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) onImport(input.files[0]);
    input.value = "";
  };
  const command = (name: keyof typeof STROKES, act: () => unknown) => (
    <button
      type="button"
      class="lab-command"
      data-command={name}
      disabled={!lab.document && name !== "Open" && name !== "Import"}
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
  const mark = standing ?? (work.file ? "File" : work.game ? "Example" : null);
  return (
    <header class="lab-header">
      <a class="brand" href="/" title="All games">
        <span>Cardwright</span>
      </a>
      <div class="lab-title">
        <h1>{work.name || "The lab"}</h1>
        {mark && <span data-standing={mark}>{mark}</span>}
      </div>
      {command("Open", () => lab.ask({ kind: "library" }))}
      {command("Save", () => lab.save())}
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
        {command("Save as", () => lab.ask({ kind: "name" }))}
        {command("Import", () => picker.current?.click())}
        {command("Export", () => lab.export())}
        {command("Format", () => lab.format())}
        {command("Check code", onCheck)}
        {command("Invite friends", () => lab.ask({ kind: "invite" }))}
        {command("New game", () => lab.askSetup())}
      </div>
      <input type="file" accept=".ges,.json,.txt" hidden ref={picker} onChange={picked} />
    </header>
  );
}
