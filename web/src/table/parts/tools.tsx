/** What a player can look up during play: the last trick, the scores and the log. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog, Scroller } from "../../dialogs/dialog.tsx";
import type { View, Welcome } from "../../transport/messages.ts";
import type { Line, Trick } from "../journal.ts";
import { withNames } from "../names.ts";
import type { Picture } from "../picture.ts";
import { Icon } from "./icon.tsx";
import { PanelRows } from "./panel.tsx";
import { Standings } from "./result.tsx";
import { ShownCard } from "./showing.tsx";
import { Words } from "./words.tsx";
import "./tools.css";

const TITLES = { trick: "Last trick", scores: "Scores", log: "Log" };

type Tool = keyof typeof TITLES;

function LastTrick({ trick, welcome }: { trick: Trick | null; welcome: Welcome }) {
  if (!trick) return <p class="dialog-text">No trick has been taken yet.</p>;
  const nameOf = (seat: number | null) => welcome.sitters[seat ?? -1]?.name;
  return (
    <>
      <ol class="shown">
        {trick.cards.map(({ face, seat }, at) => (
          <li key={at} data-taker={seat !== null && seat === trick.taker}>
            <ShownCard face={face} />
            {nameOf(seat)}
          </li>
        ))}
      </ol>
      {trick.taker !== null && <p class="shown-note">{nameOf(trick.taker)} took the trick.</p>}
    </>
  );
}

function Scores({ view, welcome }: { view: View; welcome: Welcome }) {
  const sheets = view.panels.filter((panel) => !panel.pinned);
  return (
    <Scroller label={TITLES.scores}>
      <Standings view={view} welcome={welcome} />
      {sheets.map((panel) => (
        <div key={panel.id}>
          {panel.title !== TITLES.scores && (
            <h3>
              <Words text={panel.title} />
            </h3>
          )}
          <PanelRows panel={panel} />
        </div>
      ))}
    </Scroller>
  );
}

function Log({ lines, welcome }: { lines: readonly Line[]; welcome: Welcome }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.scrollIntoView({ block: "end" }));
    return () => cancelAnimationFrame(frame);
  }, [lines]);
  return (
    <Scroller label={TITLES.log}>
      <ol class="log" ref={list}>
        {lines.map(({ number, text }) => (
          <li key={number}>
            <Words text={withNames(text, welcome.sitters)} />
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

export function Tools({ picture, welcome }: { picture: Picture; welcome: Welcome }) {
  const [open, setOpen] = useState<Tool | null>(null);
  const { view, journal } = picture;
  const has: Record<Tool, boolean> = {
    trick: view.zones.some((zone) => zone.layout === "trick"),
    scores:
      view.seats.some(({ score }) => score !== null) || view.panels.some(({ pinned }) => !pinned),
    log: journal.log.length > 0,
  };
  const close = () => setOpen(null);
  return (
    <>
      {(Object.keys(TITLES) as Tool[])
        .filter((tool) => has[tool])
        .map((tool) => (
          <button
            key={tool}
            type="button"
            class="tool"
            title={TITLES[tool]}
            aria-label={TITLES[tool]}
            aria-haspopup="dialog"
            onClick={() => setOpen(tool)}
          >
            <Icon name={tool} />
            <span>{TITLES[tool]}</span>
          </button>
        ))}
      {open && (
        <Dialog title={TITLES[open]} kind={open === "trick" ? "glance" : "drawer"} onClose={close}>
          <button type="button" class="dialog-close" aria-label="Close" autofocus onClick={close}>
            <Icon name="close" />
          </button>
          {open === "trick" && <LastTrick trick={journal.lastTrick} welcome={welcome} />}
          {open === "scores" && <Scores view={view} welcome={welcome} />}
          {open === "log" && <Log lines={journal.log} welcome={welcome} />}
        </Dialog>
      )}
    </>
  );
}
