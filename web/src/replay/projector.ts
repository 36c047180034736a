/** The line to a replay's room. The table gets the usual messages, and the controls the position. */

import type {
  ClientMessage,
  Position,
  ReplayMessage,
  Seek,
  Welcome,
} from "../transport/messages.ts";
import type { Ticket } from "../transport/rooms.ts";
import { type Line, type Listener, RoomSocket } from "../transport/socket.ts";

export type Sight = Omit<Seek, "type">;

export const OPENING: Sight = { position: 0, seat: 0, all_hands: true };

interface Audience {
  readonly table: Listener;
  welcomed(welcome: Welcome): void;
  arrived(position: Position): void;
}

export class Projector implements Line, Listener<ReplayMessage> {
  private readonly socket: Line;
  private asked: Sight | null = null;

  constructor(
    ticket: Ticket,
    private wanted: Sight,
    private readonly audience: Audience,
  ) {
    this.socket = new RoomSocket<ReplayMessage>(ticket, this);
  }

  /** One seek is out at a time, so a dragged slider skips what it has already passed. */
  seek(sight: Sight): void {
    this.wanted = sight;
    if (!this.asked) this.ask();
  }

  send(message: ClientMessage): void {
    this.socket.send(message);
  }

  close(): void {
    this.socket.close();
  }

  lost(words: string): void {
    this.audience.table.lost(words);
  }

  receive(message: ReplayMessage): void {
    if (message.type !== "position") this.audience.table.receive(message);
    if (message.type === "welcome") {
      this.audience.welcomed(message);
      this.ask();
    } else if (message.type === "position") {
      this.audience.arrived(message);
      if (this.asked === this.wanted) this.asked = null;
      else this.ask();
    }
  }

  private ask(): void {
    this.asked = this.wanted;
    this.send({ type: "seek", ...this.wanted });
  }
}
