/** All that can be opened: drafts, saves and examples. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirming } from "../../dialogs/confirming.tsx";
import { Dialog, Scroller } from "../../dialogs/dialog.tsx";
import { Icon } from "../../table/parts/icon.tsx";
import type { Bench } from "../bench.ts";
import { keptWork } from "../desk.ts";
import { counted } from "../report.ts";
import type { Kept } from "../shelf.ts";
import { Naming } from "./naming.tsx";
import "./library.css";

export interface Link {
  readonly href: string;
  readonly words: string;
}

type Chore = { readonly kind: "rename" | "delete"; readonly kept: Kept };

function describe({ at, rules, files }: Kept): string {
  const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const own = Object.keys(files).length;
  const lines = counted(rules.trimEnd().split("\n").length, "line");
  return `${when} · ${lines}${own ? ` · ${counted(own, "file")}` : ""}`;
}

export function Choice(props: {
  name: string;
  summary: string;
  current?: boolean;
  onChoose: () => void;
}) {
  return (
    <button
      type="button"
      class="library-choice"
      aria-current={props.current}
      onClick={props.onChoose}
    >
      <strong>{props.name}</strong>
      <small>{props.summary}</small>
    </button>
  );
}

function Row({
  bench,
  kept,
  onChore,
}: {
  bench: Bench;
  kept: Kept;
  onChore: (chore: Chore) => void;
}) {
  const { draft, save } = bench.desk.work;
  const chore = (kind: Chore["kind"], label: string) => (
    <button
      type="button"
      class="library-chore"
      aria-label={`${label} ${kept.name}`}
      onClick={() => onChore({ kind, kept })}
    >
      {label}
    </button>
  );
  return (
    <li>
      <Choice
        name={kept.name}
        summary={describe(kept)}
        current={kept.id === (draft ?? save)?.id}
        onChoose={() => void bench.open({ work: keptWork(kept) })}
      />
      {kept.kind === "saved" && chore("rename", "Rename")}
      {chore("delete", "Delete")}
    </li>
  );
}

interface Props {
  readonly bench: Bench;
  readonly title: string;
  readonly label: string;
  readonly neighbour: Link | null;
  /** What the server has to offer. */
  readonly children: ComponentChildren;
}

export function Library({ bench, title, label, neighbour, children }: Props) {
  const { desk } = bench;
  const onClose = () => bench.ask(null);
  const [chore, setChore] = useState<Chore | null>(null);
  const drafts = desk.shelf.list("draft");
  const unreadable = desk.shelf.unreadable();
  const done = () => {
    setChore(null);
    bench.changed();
  };
  const remove = ({ id }: Kept) => {
    desk.remove(id);
    done();
  };
  const shelf = (title: string, entries: readonly Kept[], none?: string) =>
    (entries.length > 0 || none) && (
      <section aria-label={title}>
        <h3>{title}</h3>
        {entries.length === 0 && <p class="library-note">{none}</p>}
        <ul class="library-kept">
          {entries.map((kept) => (
            <Row key={kept.id} bench={bench} kept={kept} onChore={setChore} />
          ))}
        </ul>
      </section>
    );
  return (
    <>
      <Dialog title={title} onClose={onClose}>
        <button type="button" class="dialog-close" aria-label="Close" autofocus onClick={onClose}>
          <Icon name="close" />
        </button>
        <Scroller label={label}>
          <div class="library">
            <div>
              {shelf("Draft", drafts.slice(0, 1), "Whatever you type is kept here.")}
              {shelf("Saved", desk.shelf.list("saved"), "Save keeps a copy here, under a name.")}
              {shelf("Earlier drafts", drafts.slice(1))}
              {unreadable > 0 && (
                <p class="library-note">
                  {counted(unreadable, "stored item")} cannot be read by this version, and will be
                  left alone.
                </p>
              )}
              {neighbour && (
                <a class="library-neighbour" href={neighbour.href}>
                  {neighbour.words}
                </a>
              )}
            </div>
            {children}
          </div>
        </Scroller>
      </Dialog>
      {chore?.kind === "rename" && (
        <Naming
          desk={desk}
          renaming={chore.kept}
          onName={(name) => desk.rename(chore.kept.id, name)}
          onClose={done}
        />
      )}
      {chore?.kind === "delete" && (
        <Confirming
          title={`Delete “${chore.kept.name}”?`}
          words={`This ${chore.kept.kind === "draft" ? "draft" : "save"} (${describe(chore.kept)}) cannot be brought back.`}
          onClose={done}
        >
          <button type="button" class="button" onClick={() => remove(chore.kept)}>
            Delete
          </button>
        </Confirming>
      )}
    </>
  );
}
