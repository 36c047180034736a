/** The ways out of a table that was reached by its link. */

import { Dialog } from "../dialogs/dialog.tsx";
import type { Listing, Stop } from "../transport/messages.ts";

/** A stopped game opens with its moves, at the line that stopped it. */
export function labAddress(
  room: string,
  { game, custom }: Pick<Listing, "game" | "custom">,
  stop: Stop | null,
): string {
  const query = new URLSearchParams(custom ? { table: room } : { game });
  if (stop) query.set("room", room);
  if (stop?.line) query.set("line", String(stop.line));
  return `/lab?${query}`;
}

export function Gone({ reason = "The server no longer has it." }) {
  return (
    <Dialog title="This table is gone" onClose={() => location.assign("/")}>
      <p class="dialog-text">{reason}</p>
      <footer>
        <a class="button" href="/">
          See all games
        </a>
      </footer>
    </Dialog>
  );
}
