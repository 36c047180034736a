/** One visit to a shared table. It owns the socket, and lends each game's table a line on it. */

import { isAsked } from "../table/sitting.ts";
import { commandId } from "../transport/command-id.ts";
import type {
  Accepted,
  Chat,
  Company,
  CompanyNews,
  CompanyRequest,
  Refusal,
  Remark,
  ServerMessage,
  Welcome,
} from "../transport/messages.ts";
import { type Line, type Listener, RoomSocket } from "../transport/socket.ts";
import { entryOf, keepToken, rememberName, storedToken } from "./keys.ts";
import { isolated, missed, you } from "./people.ts";

const MOST_REMARKS = 100;
const HEARTBEAT_MS = 20_000;
const UNCONNECTED = "There is no connection just now. Try again in a moment.";

type Message = ServerMessage | CompanyNews;

export interface Heard extends Remark {
  readonly number: number;
  readonly mine: boolean;
  /** False for what had been said before this visit, and for the word of one's own arrival. */
  readonly fresh: boolean;
}

/** Why a request came to nothing. A `say` gives back its `text`, to be sent again. */
export interface Trouble {
  readonly about: CompanyRequest["type"] | "saving";
  readonly reason: string;
  readonly text?: string;
}

export class Gathering implements Listener<Message> {
  company: Company | null = null;
  /** That of the game on the table. */
  welcome: Welcome | null = null;
  remarks: readonly Heard[] = [];
  /** For each seat that is on the clock, when its time is up, by `performance.now()`. */
  deadlines: ReadonlyMap<number, number> = new Map();
  /** Whether the game waits for this player, whatever the table has yet to show. */
  asked = false;
  connected = true;
  /** What to say while it is not connected. */
  loss = "";
  /** Why the server no longer has the table. */
  gone: string | null = null;
  trouble: Trouble | null = null;
  onChange = () => {};
  private readonly socket: RoomSocket<Message>;
  private readonly ticket: { readonly room: string; token: string | null };
  /** What the table will know this connection by, if it gives a name. */
  private offered: string | null = null;
  private table: Listener | null = null;
  /** A game's first messages arrive before its table has been drawn. */
  private held: ServerMessage[] = [];
  /** A refusal without an id answers the latest request. Null if that was the table's. */
  private latest: CompanyRequest["type"] | null = null;
  private readonly unconfirmed = new Map<string, string>();
  private caughtUp = false;

  constructor(
    readonly room: string,
    token: string | null,
  ) {
    this.ticket = { room, token };
    this.socket = new RoomSocket(this.ticket, this);
    // Someone who waits for others sends nothing, and would never learn that the line was dead.
    setInterval(() => document.hidden || this.gone || this.socket.probe(), HEARTBEAT_MS);
    addEventListener("storage", ({ key }) => key === entryOf(room) && this.followOtherTab());
    // A link to the rules makes a new entry in the tab's history, which lacks the token.
    addEventListener("hashchange", () => this.keep());
  }

  /** The seat that this visitor has in the game on the table. */
  get seat(): number | null {
    return this.welcome?.yours[0] ?? null;
  }

  get covered(): boolean {
    return (
      this.company?.phase === "playing" && this.company.presence[this.seat ?? -1] === "covered"
    );
  }

  ask(request: CompanyRequest): void {
    this.latest = request.type;
    this.trouble = null;
    if (this.connected) this.socket.send(request);
    else this.trouble = { about: request.type, reason: UNCONNECTED };
    this.onChange();
  }

  /** Tokens are kept only now: that of a tab which merely looked must not replace one with a seat. */
  join(name: string, sit: boolean): void {
    this.ticket.token = this.offered ?? this.ticket.token;
    this.keep();
    rememberName(name);
    this.ask({ type: "join", name, sit });
  }

  say(text: string): void {
    const id = commandId();
    this.unconfirmed.set(id, text);
    this.ask({ type: "say", id, text });
    if (!this.connected) this.giveBack(id, UNCONNECTED);
  }

  /** For the table of the latest game. */
  readonly connect = (table: Listener): Line => {
    this.table = table;
    // A sitting answers through its line, which it has only once this has returned.
    queueMicrotask(() => {
      for (const message of this.table === table ? this.held.splice(0) : []) table.receive(message);
    });
    return {
      send: (message) => {
        this.latest = null;
        this.socket.send(message);
      },
      close: () => {
        if (this.table === table) this.table = null;
      },
    };
  };

  lost(words: string): void {
    this.connected = false;
    this.loss = words;
    for (const id of this.unconfirmed.keys()) this.giveBack(id, "That may not have been sent.");
    this.onChange();
  }

  receive(message: Message): void {
    switch (message.type) {
      case "admission":
        this.offered = message.token;
        break;
      case "company":
        this.meet(message);
        break;
      case "chat":
        this.hear(message);
        break;
      case "clocks": {
        const now = performance.now();
        this.deadlines = new Map(message.left.map(([seat, left]) => [seat, now + 1000 * left]));
        break;
      }
      case "welcome": {
        const sitters = message.sitters.map((each) => ({ ...each, name: isolated(each.name) }));
        this.welcome = { ...message, sitters };
        this.pass(this.welcome);
        break;
      }
      case "accepted":
      case "refusal":
        this.answered(message);
        break;
      default:
        if (message.type === "update") this.asked = !message.stop && isAsked(message.view);
        this.pass(message);
    }
    this.onChange();
  }

  private keep(): void {
    if (this.ticket.token) keepToken(this.room, this.ticket.token);
  }

  private meet(company: Company): void {
    const before = this.company;
    if (company.games !== before?.games) {
      this.table = this.welcome = this.trouble = null;
      this.held = [];
      this.deadlines = new Map();
      this.asked = false;
    }
    // A request that crossed with the deal was refused during the game, where that is not shown.
    const crossed = this.trouble?.about === "start" || this.trouble?.about === "ready";
    if (crossed && company.phase !== before?.phase) this.trouble = null;
    if (company.you !== null && company.you !== before?.you) {
      this.offered = null;
      // Written again, it counts as recent, and tells other tabs that it is now known.
      this.keep();
    }
    this.company = company;
    this.connected = true;
  }

  private hear({ reset, remarks }: Chat): void {
    const name = this.company && you(this.company)?.name;
    const last = this.remarks.at(-1)?.number ?? 0;
    const heard = (reset ? missed(this.remarks, remarks) : remarks).map((remark, at) => ({
      ...remark,
      number: last + at + 1,
      mine: remark.name !== null && remark.name === name,
      fresh: this.caughtUp && !(remark.name === null && remark.text === `${name} has joined.`),
    }));
    this.remarks = [...this.remarks, ...heard].slice(-MOST_REMARKS);
    this.caughtUp ||= reset;
  }

  private answered(answer: Accepted | Refusal): void {
    const refusal = answer.type === "refusal" ? answer : null;
    if (answer.id !== null && this.unconfirmed.has(answer.id)) {
      if (refusal) this.giveBack(answer.id, refusal.reason);
      this.unconfirmed.delete(answer.id);
    } else if (refusal?.code === "no_room") {
      this.gone = refusal.reason;
      this.socket.close();
    } else if (refusal?.id === null && refusal.code === "unsaved") {
      this.trouble = { about: "saving", reason: refusal.reason };
    } else if (refusal?.id === null && this.latest) {
      this.trouble = { about: this.latest, reason: refusal.reason };
    } else {
      this.pass(answer);
    }
  }

  private giveBack(id: string, reason: string): void {
    this.trouble = { about: "say", reason, text: this.unconfirmed.get(id) };
    this.unconfirmed.delete(id);
  }

  private pass(message: ServerMessage): void {
    if (this.table && this.held.length === 0) this.table.receive(message);
    else this.held.push(message);
  }

  /** A name given in another tab makes a guest of this one too. */
  private followOtherTab(): void {
    const token = storedToken(this.room);
    if (!token || this.company?.you != null || this.gone) return;
    this.ticket.token = token;
    this.socket.reconnect();
  }
}
