import { carrier } from "./carrier.ts";

/** A request that came to nothing. Its message is meant for a person. */
export class Failure extends Error {
  constructor(
    message: string,
    /** 0 if the server was not reached. */
    readonly status = 0,
    readonly answer: Readonly<Record<string, unknown>> = {},
    /** How long the server asks to be left alone. */
    readonly waitMs = 0,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status > 500;
  }
}

export const NOT_MODIFIED = 304;

/** Rejects with a `Failure`. */
export async function request(address: string, details?: RequestInit): Promise<Response> {
  const response = await carrier.fetch(address, details).catch(() => {
    throw new Failure("The server cannot be reached. Check that it is running, then try again.");
  });
  const { ok, status, headers } = response;
  if (ok || status === NOT_MODIFIED) return response;
  const answer = await response.json().catch(() => ({}));
  const waitMs = 1000 * (Number(headers.get("retry-after")) || 0);
  throw new Failure(answer.error ?? `The server answered ${status}.`, status, answer, waitMs);
}
