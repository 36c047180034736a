import type { Welcome } from "../transport/messages.ts";

const list = new Intl.ListFormat("en-GB");

/** The headline of a finished game. */
export function verdict(winners: readonly number[], { sitters, yours }: Welcome): string {
  // No seat has won, but a dealer made of table zones may have.
  if (winners.length === 0) return "Game over";
  const names = winners.map((seat) => sitters[seat]?.name ?? "");
  const youWon = yours.length === 1 && winners.some((seat) => yours.includes(seat));
  return `${list.format(names)} ${youWon || names.length > 1 ? "win" : "wins"}${youWon ? "!" : ""}`;
}
