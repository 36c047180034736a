import { type Channel, carrier } from "./carrier.ts";
import type {
  ClientMessage,
  CompanyNews,
  CompanyRequest,
  EndMatch,
  LabCommand,
  LabMessage,
  Ping,
  Play,
  ReplayMessage,
  ServerMessage,
  Undo,
  Welcome,
} from "./messages.ts";
import type { Ticket } from "./rooms.ts";
import type { ScreeningNews, TabletopNews, TabletopRequest } from "./tabletop-messages.ts";

export interface Listener<Message = ServerMessage> {
  receive(message: Message): void;
  /** `words` tell a person so, and why if the server turned the connection away. */
  lost(words: string): void;
}

/** A line to a room. The table needs no more than this, whatever carries the messages. */
export interface Line {
  send(message: ClientMessage): void;
  close(): void;
}

const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 4000;
const PROBE_MS = 4000;
const TRY_AGAIN_LATER = 1013;
const LOST = "Connection lost. Reconnecting…";

type News = ReplayMessage | LabMessage | CompanyNews | TabletopNews | ScreeningNews;

/** What each kind of room answers a hello with. */
const GREETINGS: readonly News["type"][] = ["welcome", "company", "assembly", "cast"];

/** A WebSocket that reconnects by itself and resends the command that was never answered. */
export class RoomSocket<Message extends News = ServerMessage> implements Line {
  private socket: Channel;
  private unanswered: Play | Undo | EndMatch | null = null;
  /** A room welcomes a connection again for each new game, and a lab's for each edit. */
  private welcomed = false;
  /** Only the first welcome that has these pictures brings them. */
  private pictures: Welcome["pictures"] = null;
  private loss = LOST;
  private retryMs = FIRST_RETRY_MS;
  private retry: number | undefined;
  private silence: number | undefined;
  private readonly listening = new AbortController();

  /** The ticket's token is read again for each connection. */
  constructor(
    private readonly ticket: Ticket,
    private readonly listener: Listener<Message>,
  ) {
    this.socket = this.connect();
    const { signal } = this.listening;
    for (const change of ["online", "offline", "visibilitychange"]) {
      addEventListener(change, () => document.hidden || this.probe(), { signal });
    }
  }

  send(message: ClientMessage | LabCommand | CompanyRequest | TabletopRequest | Ping): void {
    if (message.type === "play" || message.type === "undo" || message.type === "end_match") {
      this.unanswered = message;
    }
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** A phone that has slept, or changed network, can have a dead socket that still seems open. */
  probe(): void {
    if (this.socket.readyState >= WebSocket.CLOSING) {
      this.listener.lost(this.loss);
      this.reconnect();
    } else if (this.silence === undefined) {
      this.send({ type: "ping" });
      this.silence = window.setTimeout(() => this.lose(), PROBE_MS);
    }
  }

  reconnect(): void {
    this.hangUp();
    this.socket = this.connect();
  }

  close(): void {
    this.listening.abort();
    this.hangUp();
  }

  private lose(refusal?: string): void {
    this.loss = refusal ? `${refusal} This page keeps trying.` : LOST;
    this.hangUp();
    this.retry = window.setTimeout(() => this.reconnect(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
    this.listener.lost(this.loss);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    clearTimeout(this.silence);
    this.silence = undefined;
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
  }

  private connect(): Channel {
    const socket = carrier.connect(this.ticket.room);
    this.welcomed = false;
    socket.onopen = () => this.send({ type: "hello", token: this.ticket.token });
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => this.lose(code === TRY_AGAIN_LATER ? reason : "");
    return socket;
  }

  private receive(message: Message | Ping): void {
    clearTimeout(this.silence);
    this.silence = undefined;
    if (message.type === "ping") return;
    if (GREETINGS.includes(message.type)) {
      this.retryMs = FIRST_RETRY_MS;
      this.loss = LOST;
    }
    if (message.type === "welcome") {
      if (this.unanswered && !this.welcomed) this.send(this.unanswered);
      this.welcomed = true;
      this.pictures = message.pictures ?? this.pictures;
      message = { ...message, pictures: this.pictures };
    } else if ("id" in message && message.id === this.unanswered?.id) {
      this.unanswered = null;
    }
    this.listener.receive(message);
  }
}

/** A table's line, for a page that also wants to know how the room has welcomed it. */
export function connectNoting(
  ticket: Ticket,
  table: Listener,
  welcomed: (welcome: Welcome) => void,
): Line {
  return new RoomSocket(ticket, {
    lost: (words) => table.lost(words),
    receive(message) {
      if (message.type === "welcome") welcomed(message);
      table.receive(message);
    },
  });
}
