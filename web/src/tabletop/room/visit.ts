/** One visit to a free tabletop. It owns the socket, and all that the page has been told. */

import type { Heard, Trouble } from "../../online/gathering.ts";
import { entryOf, keepToken, rememberName, storedToken } from "../../online/keys.ts";
import { missed } from "../../online/people.ts";
import { commandId } from "../../transport/command-id.ts";
import { type Listener, RoomSocket } from "../../transport/socket.ts";
import { Errands } from "../../transport/tabletop.ts";
import type {
  Assembly,
  Batches,
  Chat,
  Command,
  Enter,
  Member,
  OwnDeck,
  Refusal,
  Reply,
  SideboardMove,
  TabletopNews,
} from "../../transport/tabletop-messages.ts";
import { EMPTY, reduce, type TableState } from "../state/index.ts";
import { refusalIn } from "../table/sending.ts";

const MOST_REMARKS = 100;
const HEARTBEAT_MS = 20_000;
const KICKED = "The host has removed you from the table.";

export type Knock = Omit<Enter, "type" | "id">;

export class Visit implements Listener<TabletopNews> {
  assembly: Assembly | null = null;
  state: TableState = EMPTY;
  deck: Required<OwnDeck> | null = null;
  remarks: readonly Heard[] = [];
  /** As .cod text by player, where deck lists are open. */
  readonly sharedDecks = new Map<number, string>();
  connected = true;
  /** What to say while it is not connected. */
  loss = "";
  /** Why the server no longer has the table. */
  gone: string | null = null;
  trouble: Trouble | null = null;
  onChange = () => {};
  private readonly socket: RoomSocket<TabletopNews>;
  private readonly ticket: { readonly room: string; token: string | null };
  private readonly errands = new Errands((frame) => this.socket.send(frame));
  /** What the table will know this connection by, if it joins. */
  private offered: string | null = null;
  /** The request to join that is under way, which a new connection must make again. */
  private knock: Knock | null = null;
  private greeted = false;
  /** The plan as the player has it, while the server has yet to catch up. */
  private intended: readonly SideboardMove[] | null = null;

  constructor(
    readonly room: string,
    token: string | null,
  ) {
    this.ticket = { room, token };
    this.socket = new RoomSocket(this.ticket, this);
    // Someone who waits for others sends nothing, and would never learn that the line was dead.
    setInterval(() => document.hidden || this.gone || this.socket.probe(), HEARTBEAT_MS);
    addEventListener("storage", ({ key }) => key === entryOf(room) && this.followOtherTab());
  }

  get me(): Member | null {
    return this.assembly?.members.find((each) => each.player_id === this.assembly?.you) ?? null;
  }

  get plan(): readonly SideboardMove[] {
    return this.intended ?? this.deck?.plan ?? [];
  }

  readonly send = (commands: readonly Command[]): Promise<Reply[]> => this.errands.send(commands);

  /** For a command whose refusal has no better place to be shown than a notice. */
  async order(command: Command): Promise<void> {
    this.report(null);
    const reason = refusalIn(await this.send([command]));
    if (reason) this.report({ about: "ready", reason });
  }

  async say(text: string): Promise<void> {
    this.report(null);
    const reason = refusalIn(await this.send([{ type: "GAME_SAY", message: text }]));
    if (reason) this.report({ about: "say", reason, text });
  }

  async sideboard(plan: readonly SideboardMove[]): Promise<void> {
    this.intended = plan;
    await this.order({ type: "SET_SIDEBOARD_PLAN", move_list: plan });
    if (this.intended === plan) this.intended = null;
    this.onChange();
  }

  /** Tokens are kept only now: that of a tab which merely looked must not replace one with a seat. */
  join(knock: Knock): void {
    this.knock = knock;
    this.ticket.token = this.offered ?? this.ticket.token;
    this.keep();
    rememberName(knock.name);
    if (this.greeted) this.socket.send({ type: "join", id: commandId(), ...knock });
    this.report(null);
  }

  /** A spectator goes out and comes in again, and is asked at the door for any password. */
  async takeSeat(name: string): Promise<void> {
    await this.order({ type: "LEAVE_GAME" });
    if (!this.assembly?.locked) this.join({ name, spectator: false, judge: false, password: "" });
  }

  /** The door forgets whoever hangs up. */
  withdraw(): void {
    this.knock = null;
    this.reconnect();
  }

  admit(applicant: number, agree: boolean): void {
    this.socket.send({ type: "admit", id: commandId(), applicant, agree });
  }

  shareCards(): void {
    this.socket.send({ type: "share", id: commandId() });
  }

  lost(words: string): void {
    this.connected = false;
    this.loss = words;
    this.hangUp();
    this.onChange();
  }

  receive(message: TabletopNews): void {
    if (message.type === "admission") this.offered = message.token;
    else if (message.type === "assembly") this.meet(message);
    else if (message.type === "batches") this.witness(message);
    else if (message.type === "chat") this.hear(message);
    else if (message.type === "deck") this.deck = { deck: this.deck?.deck ?? "", ...message };
    else if (message.type === "replies") this.errands.answer(message.id, message.replies);
    else if (message.type === "refusal") this.refused(message);
    this.onChange();
  }

  private report(trouble: Trouble | null): void {
    this.trouble = trouble;
    this.onChange();
  }

  private keep(): void {
    if (this.ticket.token) keepToken(this.room, this.ticket.token);
  }

  private reconnect(): void {
    this.hangUp();
    this.socket.reconnect();
  }

  private hangUp(): void {
    this.greeted = false;
    this.offered = null;
    this.errands.pause();
  }

  private meet(assembly: Assembly): void {
    const [before, fresh] = [this.assembly?.you ?? null, !this.greeted];
    this.assembly = assembly;
    this.connected = this.greeted = true;
    this.errands.resume();
    if (assembly.you === null) {
      [this.deck, this.remarks] = [null, []];
      if (fresh && this.knock) this.join(this.knock);
    } else if (assembly.you !== before) {
      this.knock = this.trouble = null;
      // Written again, it counts as recent, and tells other tabs that it is now known.
      this.keep();
    }
  }

  private witness({ reset, batches }: Batches): void {
    this.state = batches.reduce(reduce, reset ? EMPTY : this.state);
    for (const { event_list, context } of batches) {
      for (const event of event_list) {
        if (event.kind === "Kicked") this.trouble = { about: "join", reason: KICKED };
        if (context?.kind === "DeckSelect") this.share(event.player_id, context.deck_list);
        for (const player of event.kind === "GameStateChanged" ? event.player_list : []) {
          this.share(player.properties.player_id, player.deck_list);
        }
      }
    }
  }

  private share(player: number, deck: string | undefined): void {
    if (deck) this.sharedDecks.set(player, deck);
  }

  private hear({ reset, remarks }: Chat): void {
    const last = this.remarks.at(-1)?.number ?? 0;
    const heard = (reset ? missed(this.remarks, remarks) : remarks).map((remark, at) => ({
      ...remark,
      number: last + at + 1,
      mine: false,
      fresh: !reset || last > 0,
    }));
    this.remarks = [...this.remarks, ...heard].slice(-MOST_REMARKS);
  }

  private refused({ id, code, reason }: Refusal): void {
    const response = code === "too_fast" ? "RespChatFlood" : "RespContextError";
    if (code === "no_room") {
      this.gone = reason;
      this.socket.close();
    } else if (code === "unsaved") {
      // The server hangs up next, and whatever is unanswered is then sent again.
      this.trouble = { about: "saving", reason: "The server cannot save just now. Trying again…" };
    } else if (id === null || !this.errands.refuse(id, response, reason)) {
      this.trouble = { about: this.knock ? "join" : "ready", reason };
      this.knock = null;
    }
  }

  /** Joining in another tab makes a member of this one too. */
  private followOtherTab(): void {
    const token = storedToken(this.room);
    if (!token || this.me || this.knock || this.gone) return;
    this.ticket.token = token;
    this.reconnect();
  }
}
