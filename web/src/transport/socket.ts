import type {
  ClientMessage,
  LabCommand,
  LabMessage,
  Play,
  ReplayMessage,
  ServerMessage,
  Undo,
} from "./messages.ts";
import type { Ticket } from "./rooms.ts";

export interface Listener<Message = ServerMessage> {
  receive(message: Message): void;
  lost(): void;
}

/** A line to a room. The table needs no more than this, whatever carries the messages. */
export interface Line {
  send(message: ClientMessage): void;
  close(): void;
}

const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 4000;

/** A WebSocket that reconnects by itself and resends the command that was never answered. */
export class RoomSocket<Message extends ReplayMessage | LabMessage = ServerMessage>
  implements Line
{
  private socket: WebSocket;
  private unanswered: Play | Undo | null = null;
  /** A lab's room welcomes a connection again whenever its rules or seats change. */
  private welcomed = false;
  private retryMs = FIRST_RETRY_MS;
  private retry: number | undefined;

  constructor(
    private readonly ticket: Ticket,
    private readonly listener: Listener<Message>,
  ) {
    this.socket = this.connect();
  }

  send(message: ClientMessage | LabCommand): void {
    if (message.type === "play" || message.type === "undo") this.unanswered = message;
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.retry);
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
  }

  private connect(): WebSocket {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const room = encodeURIComponent(this.ticket.room);
    const socket = new WebSocket(`${scheme}://${location.host}/api/rooms/${room}/socket`);
    this.welcomed = false;
    socket.onopen = () => this.send({ type: "hello", token: this.ticket.token });
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => {
      this.listener.lost();
      this.retry = window.setTimeout(() => {
        this.socket = this.connect();
      }, this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
    };
    return socket;
  }

  private receive(message: Message): void {
    if (message.type === "welcome") {
      this.retryMs = FIRST_RETRY_MS;
      if (this.unanswered && !this.welcomed) this.send(this.unanswered);
      this.welcomed = true;
    } else if ("id" in message && message.id === this.unanswered?.id) {
      this.unanswered = null;
    }
    this.listener.receive(message);
  }
}
