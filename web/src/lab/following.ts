/** Watches the file of a game that the server was given, for someone with an editor of their own. */

import { fetchSource, type GameSource } from "../transport/lab.ts";

const POLL_MS = 400;

interface Follower {
  saved(source: GameSource): void;
  /** Why the file cannot be read just now, or null once it can. */
  troubled(reason: string | null): void;
}

/** Returns the function that stops it. */
export function follow(game: string, follower: Follower): () => void {
  let tag: string | null = null;
  let stopped = false;
  const poll = async () => {
    if (stopped) return;
    if (!document.hidden) {
      const source = await fetchSource(game, tag).catch((failure: Error) => failure);
      if (stopped) return;
      follower.troubled(source instanceof Error ? source.message : null);
      if (source && !(source instanceof Error)) {
        tag = source.tag;
        follower.saved(source);
      }
    }
    setTimeout(poll, POLL_MS);
  };
  setTimeout(poll, POLL_MS);
  return () => {
    stopped = true;
  };
}
