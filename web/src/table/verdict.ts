import type { View, Welcome } from "../transport/messages.ts";

const list = new Intl.ListFormat("en-GB");

/** The player comes first, as in "You and Ada". */
function namesOf(seats: readonly number[], { sitters, yours }: Welcome): string {
  const rank = (seat: number) => Number(!yours.includes(seat));
  const ordered = [...seats].sort((a, b) => rank(a) - rank(b));
  return list.format(ordered.map((seat) => sitters[seat]?.name ?? ""));
}

/** The headline of a finished game. */
export function verdict(winners: readonly number[], welcome: Welcome): string {
  // No seat has won, but a dealer made of table zones may have.
  if (winners.length === 0) return "Game over";
  const { yours } = welcome;
  const youWon = yours.length === 1 && winners.some((seat) => yours.includes(seat));
  const verb = youWon || winners.length > 1 ? "win" : "wins";
  return `${namesOf(winners, welcome)} ${verb}${youWon ? "!" : ""}`;
}

/** A team, or a seat that plays for itself. */
export interface Standing {
  readonly seats: readonly number[];
  readonly name: string;
  readonly score: number | null;
  readonly won: boolean;
}

/** The best first. */
export function standings(view: View, welcome: Welcome): Standing[] {
  const sides = view.seats.flatMap(({ team, score }, seat) => {
    const seats = view.seats.flatMap((other, at) =>
      at === seat || (team !== null && other.team === team) ? [at] : [],
    );
    const name = namesOf(seats, welcome);
    const won = seats.some((at) => view.winners.includes(at));
    return seats[0] === seat ? [{ seats, name, score, won }] : [];
  });
  const merit = ({ score }: Standing) => (score ?? 0) * (welcome.about.low_wins ? -1 : 1);
  const place = ({ seats }: Standing) => {
    const at = view.ranking.findIndex((seat) => seats.includes(seat));
    return at < 0 ? view.ranking.length : at;
  };
  return sides.sort(
    (a, b) => Number(b.won) - Number(a.won) || place(a) - place(b) || merit(b) - merit(a),
  );
}
