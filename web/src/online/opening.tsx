/** The one question between wanting to play with friends and having a link to send them. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../dialogs/dialog.tsx";
import { Trouble } from "../forms/trouble.tsx";
import { openTable, type TableOrder } from "../transport/rooms.ts";
import { addressOf, rememberName, storeToken } from "./keys.ts";
import { NameField, withName } from "./naming.tsx";

interface Props {
  readonly title: string;
  readonly order: TableOrder;
  /** What stands above the name. */
  readonly children?: ComponentChildren;
  readonly onClose: () => void;
}

export function OpeningDialog({ title, order, children, onClose }: Props) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const open = async (name: string) => {
    if (busy) return;
    setBusy(true);
    try {
      const { room, token } = await openTable(order, name);
      rememberName(name);
      location.assign(addressOf(room, token && !storeToken(room, token) ? token : null));
      // The Back button may bring this page out of the browser's cache just as it is.
      addEventListener("pagehide", () => setBusy(false), { once: true });
    } catch (failure) {
      setError((failure as Error).message);
      setBusy(false);
    }
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={withName(open)}>
        {children ?? <p class="aside">You get a link to send them. Nobody needs an account.</p>}
        <NameField autofocus />
        <Trouble words={error} />
        <footer>
          <button type="button" class="button button-quiet" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button" aria-disabled={busy}>
            Open a table
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
