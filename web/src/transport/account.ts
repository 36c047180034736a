import type { Listing } from "./messages.ts";
import { asJson, ask } from "./request.ts";

export interface Account {
  readonly name: string;
  readonly moderator: boolean;
}

interface Standing {
  readonly account: Account | null;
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
  return (await ask<Standing>("/api/account")).account;
}

/** Resolves to whoever is signed in afterwards. A `Failure`'s answer may name a `field`. */
export async function send(errand: Errand, fields: object): Promise<Account | null> {
  return (await ask<Standing>(`/api/account/${errand}`, asJson(fields))).account;
}

export function fetchMyGames(): Promise<MyGame[]> {
  return ask("/api/my-games");
}
