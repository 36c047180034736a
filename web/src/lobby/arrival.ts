/** What a game's page does when it opens. */

import type { About, Scalar } from "../transport/messages.ts";
import type { Setup } from "../transport/rooms.ts";
import { LEVELS } from "./levels.ts";
import type { Visit } from "./memory.ts";

export type Arrival =
  | { readonly kind: "resume"; readonly visit: Visit }
  | { readonly kind: "start"; readonly setup: Setup }
  | { readonly kind: "ask" | "invite" };

/** A value that the game does not list is passed on as text, for the server to say what would do. */
function linkedOptions(about: About, query: URLSearchParams): Record<string, Scalar> {
  const linked = about.options.filter(({ key }) => query.has(key));
  return Object.fromEntries(
    linked.map(({ key, values }) => {
      const text = query.get(key);
      return [key, values.find((value) => String(value) === text) ?? text];
    }),
  );
}

/**
 * `?setup` asks first, `?friends` opens a table for them, and
 * `?players=3&seed=7&opponents=hotseat&target=50` or `?bots=hard` starts that game.
 * Otherwise the tab's game goes on, unless it has ended and the player has come back for another.
 */
export function arrival(
  about: About,
  query: URLSearchParams,
  visit: Visit | null,
  reloaded: boolean,
): Arrival {
  if (query.has("setup")) return { kind: "ask" };
  if (query.has("friends")) return { kind: "invite" };
  const options = linkedOptions(about, query);
  const names = ["players", "seed", "opponents", "bots", ...Object.keys(options)];
  const specified = names.some((name) => query.has(name));
  if (!specified && visit && (reloaded || !visit.ended)) return { kind: "resume", visit };
  const setup: Setup = {
    opponents: query.get("opponents") === "hotseat" ? "hotseat" : "bots",
    level: LEVELS.find((level) => level === query.get("bots")),
    players: Number(query.get("players")) || undefined,
    seed: query.get("seed") || undefined,
    options,
  };
  return { kind: "start", setup };
}
