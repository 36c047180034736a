/** The author's table against bots: how it is set, which text it runs, and how that has fared. */

import type { Script, ServerMessage, Welcome } from "../../transport/messages.ts";
import type { Ticket } from "../../transport/rooms.ts";
import { type Line, type Listener, RoomSocket } from "../../transport/socket.ts";
import { closePractice, openPractice } from "./calls.ts";

const MOST_REOPENINGS = 3;

export interface Setting {
  readonly players: number;
  /** The rules that are adopted before the author's. */
  readonly before: readonly Script[];
  /** Whether each run has the last one's deal. */
  readonly sameDeal: boolean;
}

export interface Suspension {
  readonly line: number | null;
  readonly message: string;
}

export class Practice {
  setting: Setting = { players: 4, before: [], sameDeal: false };
  ticket: Ticket | null = null;
  welcome: Welcome | null = null;
  running: Script | null = null;
  suspension: Suspension | null = null;
  /** Why the last run did not reach the table. */
  trouble: string | null = null;
  starting = false;
  private seed: number | null = null;
  private place = 0;
  private starts = 0;
  private reopenings = 0;

  constructor(private readonly changed: () => void) {}

  /** If the game cannot start, the table stays as it is. */
  async start(rule: Script): Promise<void> {
    const turn = ++this.starts;
    const { players, before, sameDeal } = this.setting;
    const seed = (sameDeal ? this.seed : null) ?? Math.floor(Math.random() * 2 ** 32);
    this.starting = true;
    this.changed();
    const opened = await openPractice({ rules: [...before, rule], players, seed }).catch(
      (failure: Error) => failure,
    );
    if (turn !== this.starts) return opened instanceof Error ? undefined : closePractice(opened);
    if (opened instanceof Error) this.trouble = opened.message;
    else {
      this.clear();
      [this.ticket, this.running, this.seed, this.place] = [opened, rule, seed, before.length];
    }
    this.starting = false;
    this.changed();
  }

  /** The server has forgotten the room. */
  reopen(): void {
    if (this.running && ++this.reopenings <= MOST_REOPENINGS) void this.start(this.running);
  }

  clear(): void {
    this.starts++;
    this.leave();
    this.ticket = this.welcome = this.running = this.suspension = this.trouble = null;
    this.starting = false;
  }

  /** Frees the server's table. A page that is shown again finds it gone, and reopens it. */
  leave(): void {
    if (this.ticket) closePractice(this.ticket);
  }

  connect(ticket: Ticket, table: Listener): Line {
    return new RoomSocket(ticket, {
      lost: (words) => table.lost(words),
      receive: (message) => {
        if (ticket !== this.ticket) return;
        this.receive(message);
        table.receive(message);
      },
    });
  }

  private receive(message: ServerMessage): void {
    if (message.type === "welcome") {
      this.welcome = message;
      this.reopenings = 0;
      this.changed();
    } else if (message.type === "update") {
      const own = message.view.house_rules?.find(
        ({ number, added_by }) => number === this.place + 1 && added_by === null,
      );
      if ((own?.trouble ?? undefined) === this.suspension?.message) return;
      this.suspension = own?.trouble ? { line: own.line, message: own.trouble } : null;
      this.changed();
    }
  }
}
