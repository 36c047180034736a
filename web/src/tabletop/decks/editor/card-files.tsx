/** The user's card database: its files, and where pictures come from. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog, Scroller } from "../../../dialogs/dialog.tsx";
import { useErrand } from "../../../forms/errand.ts";
import { Trouble } from "../../../forms/trouble.tsx";
import { importCards, removeCards } from "../../cards/database/importing.ts";
import type { CardFile } from "../../cards/database/storage.ts";
import type { Progress } from "../../cards/database/streaming.ts";
import { cardFiles, filesChanged, useEdition } from "../../cards/lookup.ts";
import {
  MAX_TEMPLATES,
  savedTemplates,
  saveTemplates,
  templateFault,
} from "../../cards/pictures.ts";
import { FileButton } from "../file-button.tsx";

const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** It is the page's, so that an import goes on when the dialog is closed. */
export function useImporting() {
  const errand = useErrand();
  const [progress, setProgress] = useState<(Progress & { name: string }) | null>(null);
  const stopping = useRef(new AbortController());
  const importOne = async (file: File, signal: AbortSignal) => {
    const { name } = file;
    setProgress({ name, share: 0, cards: 0 });
    try {
      await importCards(file, (now) => setProgress({ name, ...now }), signal);
    } catch (error) {
      const { message } = error as Error;
      throw new Error(`${name} was not loaded: ${message}. The cards you had are unchanged.`);
    } finally {
      setProgress(null);
    }
  };
  const load = (files: readonly File[]) =>
    errand.run(async () => {
      stopping.current = new AbortController();
      const { signal } = stopping.current;
      for (const file of files) if (!signal.aborted) await importOne(file, signal);
    });
  return { errand, progress, load, stop: () => stopping.current.abort() };
}

type Importing = ReturnType<typeof useImporting>;

function useCardFiles() {
  const [listed, setListed] = useState<{ files: CardFile[]; trouble: string }>();
  const edition = useEdition();
  useEffect(() => void cardFiles().then(setListed), [edition]);
  return listed ?? { files: [], trouble: "" };
}

export function CardFiles({ importing, onClose }: { importing: Importing; onClose: () => void }) {
  const { errand, progress, load, stop } = importing;
  const { files, trouble } = useCardFiles();
  return (
    <Dialog title="Card database" onClose={onClose}>
      <Scroller label="Card files and pictures">
        <p class="aside">
          Load Cockatrice’s cards.xml and tokens.xml for rules text, pictures and tokens. They stay
          in this browser. A file replaces any of the same name.
        </p>
        <ul class="card-files">
          {files.map((file) => (
            <li key={file.id}>
              <strong>{file.name}</strong>
              <span class="aside">
                {counted(file.cards - file.tokens, "card")}, {counted(file.tokens, "token")}
              </span>
              <button
                type="button"
                aria-label={`Remove ${file.name}`}
                onClick={() => errand.run(() => removeCards(file))}
              >
                Remove
              </button>
            </li>
          ))}
          <li>
            <strong>Embers and Tides</strong>
            <span class="aside">The sample set, which is always there</span>
          </li>
          {progress && (
            <li>
              <strong>
                Loading {progress.name}: {counted(progress.cards, "card")}
              </strong>
              <progress aria-label={`Loading ${progress.name}`} value={progress.share} />
              <button type="button" onClick={stop}>
                Stop
              </button>
            </li>
          )}
        </ul>
        <Trouble words={trouble || errand.failure?.message} />
        <Templates />
      </Scroller>
      <footer class="deck-buttons">
        <button type="button" class="button button-quiet" onClick={onClose}>
          Close
        </button>
        <FileButton multiple disabled={errand.busy} onFiles={load}>
          Load card files
        </FileButton>
      </footer>
    </Dialog>
  );
}

/** Why the text cannot be kept, or null once it has been. */
function keepTemplates(text: string): string | null {
  const lines = text.split("\n").map((line) => line.trim());
  for (const [at, line] of lines.entries()) {
    const fault = line && templateFault(line);
    if (fault) return `Line ${at + 1}: ${fault}.`;
  }
  const templates = lines.filter(Boolean);
  if (templates.length > MAX_TEMPLATES) return `Give at most ${MAX_TEMPLATES} addresses.`;
  if (!saveTemplates(templates)) return "This browser does not let the page store them.";
  filesChanged();
  return null;
}

function Templates() {
  const [text, setText] = useState(() => savedTemplates().join("\n"));
  const [fault, setFault] = useState<string | null>();
  const submit = (event: Event) => {
    event.preventDefault();
    setFault(keepTemplates(text));
  };
  return (
    <form class="card-templates" onSubmit={submit}>
      <label class="field">
        Picture addresses
        <textarea
          class="deck-textarea"
          rows={2}
          wrap="off"
          spellcheck={false}
          placeholder="https://pictures.example/!setcode!/!name!.jpg"
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setFault(undefined);
          }}
        />
      </label>
      <p class="aside">
        For cards whose file gives no picture: one to a line, with !name!, !setcode!, !set:uuid! or
        !set:num!. Your browser fetches pictures itself, so that site learns which cards you see.
      </p>
      <Trouble words={fault} />
      <button type="submit" class="button button-quiet">
        {fault === null ? "Saved" : "Save addresses"}
      </button>
    </form>
  );
}
