import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Channel, carryBy } from "../transport/carrier.ts";
import type { Company } from "../transport/messages.ts";
import { Gathering } from "./gathering.ts";

const [OPEN, CLOSING, CLOSED] = [1, 2, 3];

/** The server's end of a connection. */
class Wire implements Channel {
  readyState = OPEN;
  onopen = null;
  onmessage: Channel["onmessage"] = null;
  onclose: Channel["onclose"] = null;

  send(): void {}

  close(): void {}

  tell(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) } as MessageEvent);
  }

  tellCompany(games: number, phase: Company["phase"]): void {
    this.tell({ type: "company", games, phase, you: null });
  }
}

let wire: Wire;
let gathering: Gathering;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("WebSocket", { OPEN, CLOSING });
  const connect = () => {
    wire = new Wire();
    return wire;
  };
  carryBy({ fetch, connect });
  gathering = new Gathering("room", null);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a reason for being turned away is not given for a later loss of the connection", () => {
  wire.onclose?.({ code: 1013, reason: "It is crowded." } as CloseEvent);
  expect(gathering.loss).toBe("It is crowded. This page keeps trying.");
  vi.advanceTimersToNextTimer();
  wire.tellCompany(0, "waiting");
  wire.readyState = CLOSED;
  vi.advanceTimersToNextTimer();
  expect(gathering.loss).toBe("Connection lost. Reconnecting…");
});

test.each([{ type: "start" }, { type: "ready", ready: false }] as const)(
  "a %j that came just after the deal is not complained of when that game ends",
  (request) => {
    wire.tellCompany(1, "ended");
    gathering.ask(request);
    wire.tellCompany(2, "playing");
    wire.tell({ type: "refusal", id: null, code: "not_allowed", reason: "That must wait." });
    wire.tellCompany(2, "ended");
    expect(gathering.trouble).toBeNull();
  },
);
