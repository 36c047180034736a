import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../dialogs/dialog.tsx";
import { Trouble } from "../../forms/trouble.tsx";
import type { Desk } from "../desk.ts";
import type { Kept } from "../shelf.ts";
import { STORAGE_TROUBLES } from "./banners.tsx";

const LONGEST_NAME = 80;

interface Props {
  readonly desk: Desk;
  /** The save to rename. Without one, the open work is saved. */
  readonly renaming?: Kept;
  /** False if storage failed. */
  readonly onName: (name: string) => boolean;
  readonly onClose: () => void;
}

/** So that Enter alone never replaces a save. */
function unusedName(desk: Desk): string {
  const stem = desk.work.name.slice(0, LONGEST_NAME - 4).trim();
  let name = stem;
  for (let number = 2; desk.savedAs(name); number++) name = `${stem} ${number}`;
  return name;
}

export function Naming({ desk, renaming, onName, onClose }: Props) {
  const [typed, setTyped] = useState(() => renaming?.name ?? unusedName(desk));
  const [failed, setFailed] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  const name = typed.trim();
  const namesake = desk.savedAs(name);
  const taken = namesake !== undefined && namesake.id !== renaming?.id;
  const submit = (event: Event) => {
    event.preventDefault();
    if (onName(name)) onClose();
    else setFailed(true);
  };
  const overtaken = !renaming && desk.work.save && !desk.save;
  return (
    <Dialog title={renaming ? "Rename" : "Save as"} onClose={onClose}>
      <form onSubmit={submit}>
        {overtaken && (
          <p class="dialog-text">
            “{desk.work.name}” has been changed or deleted since this text was taken from it.
          </p>
        )}
        <label class="setup-seed">
          Name
          <input
            ref={field}
            autofocus
            autocomplete="off"
            maxLength={LONGEST_NAME}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {(failed || taken) && (
          <Trouble
            words={
              failed
                ? `${STORAGE_TROUBLES[desk.shelf.trouble ?? "blocked"]}, so nothing was saved. Export the rules to keep them.`
                : "You already have a save of that name."
            }
          />
        )}
        <footer>
          <button type="button" class="button button-quiet" onClick={onClose}>
            Cancel
          </button>
          <button
            type="submit"
            class="button"
            disabled={!name || (taken && renaming !== undefined)}
          >
            {renaming ? "Rename" : taken ? "Replace" : "Save"}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
