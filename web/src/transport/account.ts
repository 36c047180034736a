import type { Listing } from "./messages.ts";
import { request } from "./request.ts";

export interface Account {
  readonly name: string;
  readonly moderator: boolean;
}

export interface MyGame {
  readonly room: string;
  readonly listing: Listing;
  /** Seconds since 1970. */
  readonly touched: number;
}

export type Errand =
  "sign-up" | "sign-in" | "sign-out" | "sign-out-everywhere" | "password" | "delete";

/** Null for a guest. Rejects with a `Failure`. */
export async function whoAmI(): Promise<Account | null> {
  return (await (await request("/api/account")).json()).account;
}

/** Resolves to whoever is signed in afterwards. A `Failure`'s answer may name a `field`. */
export async function send(errand: Errand, fields: object): Promise<Account | null> {
  const headers = { "content-type": "application/json" };
  const details = { method: "POST", headers, body: JSON.stringify(fields) };
  return (await (await request(`/api/account/${errand}`, details)).json()).account;
}

export async function fetchMyGames(): Promise<MyGame[]> {
  return (await request("/api/my-games")).json();
}
