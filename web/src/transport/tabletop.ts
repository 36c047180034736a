/** Opening a free tabletop, and the commands that are on their way to one. */

import { commandId } from "./command-id.ts";
import { asJson, ask } from "./request.ts";
import type { Ticket } from "./rooms.ts";
import type { Command, Commands, Part, Reply, ResponseCode, Terms } from "./tabletop-messages.ts";

export interface TabletopOrder extends Partial<Terms> {
  readonly name: string;
  readonly password?: string;
  readonly join_as_judge?: boolean;
  readonly join_as_spectator?: boolean;
  readonly deck?: string;
}

export function openTabletop(order: TabletopOrder): Promise<Ticket> {
  return ask("/api/tabletops", asJson(order));
}

/** The server's limits, with room in a message for a part's other fields. */
const MOST_BYTES = 16_000;
const MOST_COMMANDS = 256;
const PART_LENGTH = 13_000;

const encoder = new TextEncoder();
const fits = (value: unknown) => encoder.encode(JSON.stringify(value)).length <= MOST_BYTES;

/** The message, or if it is too long for one frame, its parts. */
export function frames(message: Commands): (Commands | Part)[] {
  if (fits(message)) return [message];
  const whole = JSON.stringify(message);
  const texts: string[] = [];
  for (let at = 0; at < whole.length; ) {
    let end = at + PART_LENGTH;
    while (!fits(whole.slice(at, end))) end = at + Math.floor((end - at) * 0.8);
    // Half a surrogate pair is not text.
    if ((whole.codePointAt(end - 1) ?? 0) > 0xffff) end--;
    texts.push(whole.slice(at, end));
    at = end;
  }
  const { id } = message;
  return texts.map((text, index) => ({ type: "part", id, index, count: texts.length, text }));
}

interface Errand {
  readonly message: Commands;
  readonly done: (replies: readonly Reply[]) => void;
}

/** Commands that have had no reply. They are sent again, in order, on each new connection. */
export class Errands {
  private readonly unanswered = new Map<string, Errand>();
  private open = false;

  constructor(private readonly post: (frame: Commands | Part) => void) {}

  /** Never rejects. The commands run last to first, and the replies are in the order given. */
  async send(commands: readonly Command[]): Promise<Reply[]> {
    const replies: Promise<readonly Reply[]>[] = [];
    for (let end = commands.length; end > 0; end -= MOST_COMMANDS) {
      replies.unshift(this.dispatch(commands.slice(Math.max(0, end - MOST_COMMANDS), end)));
    }
    return (await Promise.all(replies)).flat();
  }

  pause(): void {
    this.open = false;
  }

  resume(): void {
    if (this.open) return;
    this.open = true;
    for (const { message } of this.unanswered.values()) frames(message).forEach(this.post);
  }

  answer(id: string, replies: readonly Reply[]): void {
    this.unanswered.get(id)?.done(replies);
    this.unanswered.delete(id);
  }

  /** False if the id is no command's. */
  refuse(id: string, code: ResponseCode, message: string): boolean {
    const commands = this.unanswered.get(id)?.message.commands;
    if (!commands) return false;
    this.answer(id, Array(commands.length).fill({ code, message }));
    return true;
  }

  private dispatch(commands: readonly Command[]): Promise<readonly Reply[]> {
    const message: Commands = { type: "commands", id: commandId(), commands };
    return new Promise((done) => {
      this.unanswered.set(message.id, { message, done });
      if (this.open) frames(message).forEach(this.post);
    });
  }
}
