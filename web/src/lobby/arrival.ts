/** What a game's page does when it opens. */

import type { Setup } from "../transport/rooms.ts";
import type { Visit } from "./memory.ts";

export type Arrival =
  | { readonly kind: "resume"; readonly visit: Visit }
  | { readonly kind: "start"; readonly setup: Setup }
  | { readonly kind: "ask" };

/**
 * `?setup` asks first, and `?players=3&seed=7&opponents=hotseat` starts that game. Otherwise the
 * tab's game goes on, unless it has ended and the player has come back for another.
 */
export function arrival(query: URLSearchParams, visit: Visit | null, reloaded: boolean): Arrival {
  if (query.has("setup")) return { kind: "ask" };
  const specified = ["players", "seed", "opponents"].some((name) => query.has(name));
  if (!specified && visit && (reloaded || !visit.ended)) return { kind: "resume", visit };
  const setup: Setup = {
    opponents: query.get("opponents") === "hotseat" ? "hotseat" : "bots",
    players: Number(query.get("players")) || undefined,
    seed: query.get("seed") || undefined,
  };
  return { kind: "start", setup };
}
