import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../../dialogs/dialog.tsx";
import { copy } from "../../../forms/clipboard.ts";
import { download } from "../../../transport/files.ts";
import type { Reading } from "../calls.ts";
import { titleOf } from "../deck.ts";

const NAMED = 5;

export function Exporting({ reading, onClose }: { reading: Reading; onClose: () => void }) {
  const { deck, cod, text, altered } = reading;
  const [copied, setCopied] = useState(false);
  const stem = titleOf(deck).replace(/[\\/:*?"<>|\s]+/g, " ");
  const save = (content: string, suffix: string) => () =>
    download(new Blob([content], { type: "application/octet-stream" }), `${stem.trim()}.${suffix}`);
  const list = useRef<HTMLTextAreaElement>(null);
  const copyList = async () => setCopied(await copy(list.current));
  return (
    <Dialog title={`Export ${titleOf(deck)}`} onClose={onClose}>
      <textarea class="deck-textarea" aria-label="Deck list" ref={list} readOnly rows={12}>
        {text}
      </textarea>
      {altered.length > 0 && (
        <p class="trouble">
          A text list would change {altered.slice(0, NAMED).join(", ")}
          {altered.length > NAMED && ` and ${altered.length - NAMED} more`}. A .cod file keeps every
          name as it is.
        </p>
      )}
      <footer class="deck-buttons">
        <button type="button" class="button button-quiet" onClick={onClose}>
          Close
        </button>

        <button type="button" class="button button-quiet" onClick={copyList}>
          {copied ? "Copied" : "Copy"}
        </button>
        <button type="button" class="button button-quiet" onClick={save(text, "txt")}>
          Save .txt
        </button>
        <button type="button" class="button" autofocus onClick={save(cod, "cod")}>
          Save .cod
        </button>
      </footer>
    </Dialog>
  );
}
