/** The Cards pane's dialogs. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../dialogs/dialog.tsx";
import { Trouble } from "../../forms/trouble.tsx";
import { extensionOf, misnamed, namesake, stemOf } from "./folder.ts";
import type { Studio } from "./studio.ts";

const LONGEST_NAME = 80;

interface Props {
  readonly studio: Studio;
  readonly onClose: () => void;
}

function NameField(props: { name: string; onName: (name: string) => void; chosen?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (props.chosen && field.current?.select()), []);
  return (
    <label class="setup-seed">
      Name
      <input
        ref={field}
        autofocus={props.chosen}
        autocomplete="off"
        autocapitalize="off"
        maxLength={LONGEST_NAME}
        value={props.name}
        onInput={(event) => props.onName(event.currentTarget.value)}
      />
    </label>
  );
}

function Ending(props: { fault: string | null; ready: boolean; verb: string; onClose(): void }) {
  return (
    <>
      <Trouble words={props.fault} />
      <footer>
        <button type="button" class="button button-quiet" onClick={props.onClose}>
          Cancel
        </button>
        <button type="submit" class="button" disabled={!props.ready || props.fault !== null}>
          {props.verb}
        </button>
      </footer>
    </>
  );
}

export function Pasting({ studio, pasted, onClose }: Props & { pasted: string }) {
  const [text, setText] = useState(pasted);
  const [stem, setStem] = useState(stemOf(studio.proofs?.sheets[0]?.file ?? "cards.csv"));
  // A spreadsheet puts tabs between the cells that it copies.
  const name = stem.trim().replace(/\.[ct]sv$/i, "") + (text.includes("\t") ? ".tsv" : ".csv");
  const submit = (event: Event) => {
    event.preventDefault();
    studio.put(name, text);
    onClose();
  };
  return (
    <Dialog title="Paste a sheet" kind="wide" onClose={onClose}>
      <form onSubmit={submit}>
        <label class="setup-seed studio-pasted">
          Cells copied from a spreadsheet, with the row of headings
          <textarea
            autofocus
            rows={8}
            wrap="off"
            spellcheck={false}
            placeholder={"title\tcount\tcost\ttext\nFox\t3\t2\tDraw a card."}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <NameField name={stem} onName={setStem} />
        <Ending
          fault={misnamed(name)}
          ready={text.trim() !== ""}
          verb={namesake(studio.files, name) ? "Replace" : "Add"}
          onClose={onClose}
        />
      </form>
    </Dialog>
  );
}

export function Renaming({ studio, file, onClose }: Props & { file: string }) {
  const [typed, setTyped] = useState(file);
  const stem = typed.trim();
  const name = extensionOf(stem) === extensionOf(file) ? stem : stem + extensionOf(file);
  const other = namesake(studio.files, name);
  const taken = other && other !== file ? `The game already has ${other}.` : null;
  const submit = (event: Event) => {
    event.preventDefault();
    studio.rename(file, name);
    onClose();
  };
  return (
    <Dialog title={`Rename ${file}`} onClose={onClose}>
      <form onSubmit={submit}>
        <NameField name={typed} onName={setTyped} chosen />
        <Ending
          fault={misnamed(name) ?? taken}
          ready={name !== file}
          verb="Rename"
          onClose={onClose}
        />
      </form>
    </Dialog>
  );
}
