/** Commands as the viewer means them, in order and for any player, put as the wire wants them. */

import type { Command, Reply, ResponseCode } from "../../transport/tabletop-messages.ts";

import { capitalised } from "../state/names.ts";

export type Send = (commands: readonly Command[]) => Promise<readonly Reply[]>;

/** Under the server's 256, with room for a judge's wrapping. */
const MOST_TOGETHER = 250;

const REFUSALS: Record<Exclude<ResponseCode, "RespOk">, string> = {
  RespInvalidCommand: "The server does not know that command.",
  RespInvalidData: "The server could not read that.",
  RespNameNotFound: "That is no longer there.",
  RespFunctionNotAllowed: "You are not allowed to do that.",
  RespGameNotStarted: "The game has not started.",
  RespContextError: "That cannot be done now.",
  RespChatFlood: "That was too much at once. Wait a few seconds, then try again.",
};

export function refusalIn(replies: readonly Reply[]): string | undefined {
  for (const { code, message } of replies) {
    if (code !== "RespOk")
      return message ? capitalised(message).replace(/[^.?!]$/, "$&.") : REFUSALS[code];
  }
  return undefined;
}

/** `judged` is the player for whom a judge acts, or null for the sender's own commands. */
export async function sendInOrder(
  send: Send,
  judged: number | null,
  commands: readonly Command[],
): Promise<Reply[]> {
  const replies: Reply[] = [];
  for (let at = 0; at < commands.length; at += MOST_TOGETHER) {
    const some = commands.slice(at, at + MOST_TOGETHER);
    if (judged === null) {
      // The server runs a list from last to first, but a judge's from first to last.
      replies.push(...(await send(some.toReversed())).toReversed());
    } else {
      const outer = await send([{ type: "JUDGE", target_id: judged, game_command: some }]);
      replies.push(...(outer[0]?.replies ?? outer));
    }
  }
  return replies;
}
