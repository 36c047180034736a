import type { Scalar } from "./messages.ts";

export interface Setup {
  readonly opponents: "bots" | "hotseat";
  readonly players?: number;
  /** Decimal digits: a seed can be too large for a JavaScript number. */
  readonly seed?: string;
  readonly options?: Readonly<Record<string, Scalar>>;
}

export interface Ticket {
  readonly room: string;
  readonly token: string;
}

/** Rejects with an error whose message is meant for the player. */
export async function openRoom(game: string, setup: Setup): Promise<Ticket> {
  const response = await fetch("/api/rooms", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ game, ...setup }),
  }).catch(() => {
    throw new Error("The server cannot be reached. Check that it is running, then try again.");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.error ?? `The server answered ${response.status}.`);
  return { room: answer.room, token: answer.token };
}
