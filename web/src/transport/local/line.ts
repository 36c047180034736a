import type { Channel } from "../carrier.ts";

const PING = JSON.stringify({ type: "ping" });

interface Exchange {
  say(line: LocalLine, text: string): void;
  leave(line: LocalLine): void;
  /** Whether another tab has played on in this room. */
  isBehind(room: string): boolean;
}

/** A socket to a room in the worker. */
export class LocalLine implements Channel {
  private static count = 0;
  readonly number = LocalLine.count++;
  readyState: number = WebSocket.CONNECTING;
  onopen: Channel["onopen"] = null;
  onmessage: Channel["onmessage"] = null;
  onclose: Channel["onclose"] = null;

  constructor(
    readonly room: string,
    private readonly exchange: Exchange,
  ) {
    queueMicrotask(() => {
      if (this.readyState !== WebSocket.CONNECTING) return;
      this.readyState = WebSocket.OPEN;
      this.onopen?.(new Event("open"));
    });
  }

  send(text: string): void {
    if (text !== PING) this.exchange.say(this, text);
    // A worker that is busy is not a connection that is dead.
    else queueMicrotask(() => this.deliver(this.exchange.isBehind(this.room) ? null : PING));
  }

  close(): void {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.exchange.leave(this);
  }

  /** Null hangs up, and then the page connects again. */
  deliver(data: string | null): void {
    if (this.readyState === WebSocket.CLOSED) return;
    if (data !== null) return void this.onmessage?.(new MessageEvent("message", { data }));
    this.close();
    this.onclose?.(new CloseEvent("close"));
  }
}
