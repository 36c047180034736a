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

export function answerOf<Answer>(response: Response): Promise<Answer> {
  return response.json().catch(() => {
    throw new Failure("The server's answer was cut short.");
  });
}

/** A request whose answer is JSON. Rejects with a `Failure`. */
export async function ask<Answer>(address: string, details?: RequestInit): Promise<Answer> {
  return answerOf(await request(address, details));
}

/** The details of a request that sends these fields, or a file that is JSON already. */
export function asJson(fields: object, method = "POST"): RequestInit {
  const body = fields instanceof Blob ? fields : JSON.stringify(fields);
  return { method, headers: { "content-type": "application/json" }, body };
}

/** Deletes what would expire by itself, so that a failure is of no account. It outlives the page. */
export function letGo(address: string): void {
  request(address, { method: "DELETE", keepalive: true }).catch(() => {});
}
