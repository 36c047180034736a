/** The ways out of a table that was reached by its link. */

import { Dialog } from "../dialogs/dialog.tsx";
import type { Listing, Stop } from "../transport/messages.ts";
import { pageAddress } from "../transport/site.ts";

/** A stopped game opens with its moves, at the line that stopped it. */
export function labAddress(
  room: string | undefined,
  { engine, game, custom }: Pick<Listing, "engine" | "game" | "custom">,
  stop: Stop | null,
): string {
  if (engine === "mau") return "/lab/mau";
  const query = new URLSearchParams(custom && room ? { table: room } : { game });
  if (stop && room) query.set("room", room);
  if (stop?.line) query.set("line", String(stop.line));
  return pageAddress(`/lab?${query}`);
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
