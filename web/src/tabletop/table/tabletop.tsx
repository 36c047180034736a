import type { ComponentChildren } from "preact";
import type { Command, Reply } from "../../transport/tabletop-messages.ts";
import type { TableState } from "../state/state.ts";
import { plain } from "../state/wording.ts";

export interface TabletopProps {
  readonly state: TableState;
  /** The viewer's `player_id`, or null for a visitor. In a replay, whose side to show. */
  readonly you: number | null;
  /** Commands run last to first. It never rejects, and its replies are in the order given. */
  readonly send: (commands: readonly Command[]) => Promise<readonly Reply[]>;
  readonly title?: string;
  readonly host?: number | null;
  readonly offline?: readonly number[];
  /** For a replay: nothing can be done but looking. */
  readonly readOnly?: boolean;
  /** The field for typing a message, which goes under the log. */
  readonly chat?: ComponentChildren;
  /** Buttons for the bar. */
  readonly tools?: ComponentChildren;
  readonly footer?: ComponentChildren;
}

export function Tabletop({ state, chat, tools, footer }: TabletopProps) {
  return (
    <div class="tt">
      {tools}
      {state.log.map((line) => (
        <p key={line.key}>{plain(line.words)}</p>
      ))}
      {chat}
      {footer}
    </div>
  );
}
