/** The Cards pane: a game's sheets, the faces that they make, and its pictures. */

import { useEffect, useState } from "preact/hooks";
import { spokenFace } from "../../cards/naming.ts";
import { Paper } from "../../cards/paper.tsx";
import { printCards } from "../../cards/print/printing.tsx";
import { useFilePicker } from "../../forms/file-picker.tsx";
import { download } from "../../transport/files.ts";
import type { SheetProof } from "../../transport/messages.ts";
import { Summary } from "../reference/summary.tsx";
import { counted } from "../report.ts";
import { Pasting, Renaming } from "./asking.tsx";
import * as folder from "./folder.ts";
import { SheetEditor } from "./sheet-editor.tsx";
import type { Studio } from "./studio.ts";
import "./pane.css";

const FIRST_SHOWN = 60;
const SAMPLE = `title,count,colour,symbol,cost,text
Fox,4,orange,star,2,Take a card from the player on your left.
Owl,3,purple,circle,3,Look at the top three cards of the stock.
Hare,5,green,triangle,1,Play again.
`;

type Asking = { readonly pasted: string } | { readonly file: string };

interface FileProps {
  readonly studio: Studio;
  readonly name: string;
  readonly ask: (asking: Asking) => void;
}

function FileButtons({ studio, name, ask }: FileProps) {
  const content = () => new Blob([folder.contentOf(name, studio.files[name] ?? "")]);
  const acts = {
    Rename: () => ask({ file: name }),
    Download: () => download(content(), folder.baseOf(name)),
    Remove: () => studio.remove(name),
  };
  return Object.entries(acts).map(([verb, act]) => (
    <button
      key={verb}
      type="button"
      class="studio-link"
      aria-label={`${verb} ${name}`}
      onClick={act}
    >
      {verb}
    </button>
  ));
}

function Faces({ rows, goTo }: { rows: SheetProof["rows"]; goTo: (row: number) => void }) {
  const [most, setMost] = useState(FIRST_SHOWN);
  return (
    <>
      <ul class="studio-faces">
        {rows.slice(0, most).map(({ row, count, face }) => (
          <li key={row}>
            <button type="button" data-zooms onClick={() => goTo(row)}>
              <span role="img" aria-label={spokenFace(face)}>
                <Paper face={face} />
              </span>
              <small>
                Row {row} <b>× {count}</b>
              </small>
            </button>
          </li>
        ))}
      </ul>
      {rows.length > most && (
        <button type="button" class="studio-link" onClick={() => setMost(Infinity)}>
          Show the other {rows.length - most}
        </button>
      )}
    </>
  );
}

function Sheet(props: FileProps & { used: boolean }) {
  const { studio, name, used } = props;
  const [place, setPlace] = useState<{ row: number } | null>(null);
  const proof = studio.proofs?.sheets.find(({ file }) => file === name);
  const { rows = [], problems = [] } = proof ?? {};
  const cards = rows.reduce((sum, { count }) => sum + count, 0);
  return (
    <section class="studio-sheet" aria-label={name}>
      <header>
        <h2>{name}</h2>
        <small>{rows.length > 0 && counted(cards, "card")}</small>
        <span class="studio-links">
          <button
            type="button"
            class="studio-link"
            aria-label={`Edit ${name}`}
            aria-expanded={place !== null}
            onClick={() => setPlace(place ? null : { row: 1 })}
          >
            Edit
          </button>
          <FileButtons {...props} />
        </span>
      </header>
      <p class="studio-usage">
        {used ? "The rules deal these with" : "To deal these, give a zone"}{" "}
        <code>{folder.usage(name)}</code>
      </p>
      {place && (
        <SheetEditor
          name={name}
          text={studio.files[name] ?? ""}
          problems={studio.proved === studio.files ? problems : null}
          place={place}
          onChange={(text) => studio.type(name, text)}
        />
      )}
      {problems.length > 0 && (
        <ul class="lab-problems">
          {problems.map(({ row, message }, at) => (
            <li key={at}>
              <button type="button" data-tone="error" onClick={() => setPlace({ row: row ?? 1 })}>
                <span class="lab-severity" role="img" aria-label="error" />
                <span class="lab-words">
                  <Summary text={message} />
                </span>
                {row !== null && <small>Row {row}</small>}
              </button>
            </li>
          ))}
        </ul>
      )}
      <Faces rows={rows} goTo={(row) => setPlace({ row })} />
    </section>
  );
}

function PictureList({ studio, names, ask }: Omit<FileProps, "name"> & { names: string[] }) {
  const wanted = new Set(studio.wanted.map(folder.identityOf));
  const sound = studio.proofs?.sheets.every(({ problems }) => problems.length === 0);
  return (
    <section class="studio-sheet" aria-label="Pictures">
      <header>
        <h2>Pictures</h2>
        <small>
          The files take {folder.inKiB(folder.totalSize(studio.files))} of{" "}
          {folder.inKiB(folder.LIMITS.all)}
        </small>
      </header>
      <ul class="studio-pictures">
        {names.map((name) => (
          <li key={name}>
            <img src={studio.files[name]} alt="" />
            <span>
              {name}
              {sound && !wanted.has(folder.identityOf(name)) && (
                <small>No card has this in its image column.</small>
              )}
            </span>
            <FileButtons studio={studio} name={name} ask={ask} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Outcome({ studio }: { studio: Studio }) {
  const { outcome, busy, trouble } = studio;
  const faults = [...(outcome?.refusals ?? []), ...(trouble ? [trouble] : [])];
  return (
    <div role="status">
      {(busy || outcome?.words) && (
        <p class="lab-banner" data-tone="good">
          <span>{busy ? "Reading the files…" : outcome?.words}</span>
          {!busy && outcome?.before && (
            <button type="button" onClick={() => studio.undo()}>
              Undo
            </button>
          )}
        </p>
      )}
      {faults.map((fault) => (
        <p key={fault} class="lab-banner" data-tone="error">
          {fault}
        </p>
      ))}
    </div>
  );
}

/** Ctrl+V while the pane is in sight, unless it is meant for a field. */
function usePaste(onText: (text: string) => void, onFiles: (files: File[]) => void): void {
  useEffect(() => {
    const paste = ({ target, clipboardData: data }: ClipboardEvent) => {
      if (!data || (target as Element).closest?.("input, textarea, .cm-editor, dialog")) return;
      // Excel copies a picture of the cells along with their text.
      const text = data.getData("text/plain");
      if (/[\t,;\n]/.test(text.trim())) onText(text);
      else if (data.files.length > 0) onFiles([...data.files]);
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, []);
}

export function CardsPane({ studio, rules }: { studio: Studio; rules: string }) {
  const [asking, ask] = useState<Asking | null>(null);
  const { files, proofs } = studio;
  const names = Object.keys(files).sort();
  const [sheets, pictures] = [names.filter(folder.isSheet), names.filter(folder.isPicture)];
  const add = (chosen: File[]) =>
    void studio.add(chosen.map((file) => ({ name: file.name, content: file })));
  const accept = `${folder.SHEET_TYPES},${folder.PICTURE_TYPES}`;
  const picker = useFilePicker((_, all) => add(all), { accept, multiple: true });
  usePaste((pasted) => ask({ pasted }), add);
  const rows = proofs?.sheets.flatMap((sheet) => sheet.rows) ?? [];
  const sound = proofs?.sheets.every(({ problems }) => problems.length === 0);
  const isUsed = (sheet: string) =>
    [...rules.matchAll(/:board\.deck\(\s*name:\s*(['"])(.*?)\1\s*\)/g)].some(
      ([, , deck = ""]) =>
        folder.identityOf(folder.isSheet(deck) ? deck : `${deck}.csv`) === folder.identityOf(sheet),
    );
  return (
    <div class="studio" data-empty={names.length === 0}>
      {names.length === 0 && (
        <p class="lab-empty">
          <strong>Make your own cards</strong>
          One row of a spreadsheet is one card. Give it columns such as title, text, colour, symbol,
          image, cost and count.
        </p>
      )}
      <div class="studio-tools">
        <button type="button" class="button" onClick={() => ask({ pasted: "" })}>
          Paste a sheet
        </button>
        <button type="button" class="button button-quiet" onClick={picker.pick}>
          Add files
        </button>
        {sheets.length === 0 ? (
          <button
            type="button"
            class="button button-quiet"
            onClick={() => studio.put("cards.csv", SAMPLE)}
          >
            Try a sample
          </button>
        ) : (
          <button
            type="button"
            class="button button-quiet"
            title="Nine cards to a page. Print at 100%, not “fit to page”."
            disabled={!sound || rows.length === 0}
            onClick={() => void printCards(rows, files)}
          >
            Print
          </button>
        )}
        {picker.input}
      </div>
      <Outcome studio={studio} />
      {sheets.map((name) => (
        <Sheet key={name} studio={studio} name={name} ask={ask} used={isUsed(name)} />
      ))}
      {pictures.length > 0 && <PictureList studio={studio} names={pictures} ask={ask} />}
      {asking &&
        ("file" in asking ? (
          <Renaming studio={studio} file={asking.file} onClose={() => ask(null)} />
        ) : (
          <Pasting studio={studio} pasted={asking.pasted} onClose={() => ask(null)} />
        ))}
    </div>
  );
}
