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
  /** Null only watches. */
  readonly token: string | null;
}

/** Rejects with an error whose message is meant for the player, as all that follow do. */
async function request(address: string, details?: RequestInit): Promise<Response> {
  const response = await fetch(address, details).catch(() => {
    throw new Error("The server cannot be reached. Check that it is running, then try again.");
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Error(answer.error ?? `The server answered ${response.status}.`);
}

async function post(address: string, body: BodyInit): Promise<Ticket> {
  const headers = { "content-type": "application/json" };
  const response = await request(address, { method: "POST", headers, body });
  const { room, token = null } = await response.json();
  return { room, token };
}

export function openRoom(game: string, setup: Setup): Promise<Ticket> {
  return post("/api/rooms", JSON.stringify({ game, ...setup }));
}

export async function fetchRecord(room: string): Promise<Blob> {
  return (await request(`/api/rooms/${encodeURIComponent(room)}/record`)).blob();
}

/** The server's limit. One byte more of a larger file is enough for it to say so. */
export const MAX_RECORD_BYTES = 4 * 2 ** 20;

export function openReplay(record: Blob): Promise<Ticket> {
  return post("/api/replays", record);
}
