/** All that can be opened: drafts, saves and examples. */

import { useEffect, useState } from "preact/hooks";
import { Dialog, Scroller } from "../../dialogs/dialog.tsx";
import { Icon } from "../../table/parts/icon.tsx";
import { type Example, listExamples } from "../../transport/lab.ts";
import type { Lab } from "../lab.ts";
import { ofBlank, ofGame, ofKept } from "../openings.ts";
import { counted } from "../report.ts";
import type { Kept } from "../shelf.ts";
import { Confirming } from "./confirming.tsx";
import { Naming } from "./naming.tsx";
import "./library.css";

type Chore = { readonly kind: "rename" | "delete"; readonly kept: Kept };

function describe({ at, rules }: Kept): string {
  const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return `${when} · ${counted(rules.trimEnd().split("\n").length, "line")}`;
}

function Row({ lab, kept, onChore }: { lab: Lab; kept: Kept; onChore: (chore: Chore) => void }) {
  const { draft, save } = lab.desk.work;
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
      <button
        type="button"
        class="library-choice"
        aria-current={kept.id === (draft ?? save)?.id}
        onClick={() => void lab.open(ofKept(kept))}
      >
        <strong>{kept.name}</strong>
        <small>{describe(kept)}</small>
      </button>
      {kept.kind === "saved" && chore("rename", "Rename")}
      {chore("delete", "Delete")}
    </li>
  );
}

function Examples({ lab }: { lab: Lab }) {
  const [examples, setExamples] = useState<readonly Example[]>([]);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => void listExamples().then(setExamples, ({ message }) => setError(message)), []);
  const choice = (name: string, summary: string, game?: string) => (
    <li key={game}>
      <button
        type="button"
        class="library-choice"
        onClick={() => void lab.open(game ? ofGame(game) : ofBlank())}
      >
        <strong>{name}</strong>
        <small>{summary}</small>
      </button>
    </li>
  );
  return (
    <section aria-label="Examples">
      <h3>Examples</h3>
      <ul class="library-examples">
        {choice("Blank game", "A small game that works, with notes on every part.")}
        {examples.map(({ game, about }) => choice(about.name, about.summary, game))}
      </ul>
      {error && <p class="setup-error">{error}</p>}
    </section>
  );
}

export function Library({ lab, onClose }: { lab: Lab; onClose: () => void }) {
  const { desk } = lab;
  const [chore, setChore] = useState<Chore | null>(null);
  const drafts = desk.shelf.list("draft");
  const unreadable = desk.shelf.unreadable();
  const done = () => {
    setChore(null);
    lab.changed();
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
            <Row key={kept.id} lab={lab} kept={kept} onChore={setChore} />
          ))}
        </ul>
      </section>
    );
  return (
    <>
      <Dialog title="Open a game" onClose={onClose}>
        <button type="button" class="dialog-close" aria-label="Close" autofocus onClick={onClose}>
          <Icon name="close" />
        </button>
        <Scroller label="Games">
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
            </div>
            <Examples lab={lab} />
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
          decline="Cancel"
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
