import { useContext } from "preact/hooks";
import type { Sitter, View } from "../../transport/messages.ts";
import type { Box, PlateShape } from "../layout/plan.ts";
import { isDue, isPartner, seatMark } from "../seats.ts";
import { Sharing } from "../sharing.ts";
import { Disc } from "./markers.tsx";
import { placedAt } from "./placing.ts";
import { Words } from "./words.tsx";
import "./plate.css";

const MARKS = {
  person: "M12 3.5a4.2 4.2 0 1 1 0 8.4 4.2 4.2 0 0 1 0-8.4ZM4 20c0-8.5 16-8.5 16 0Z",
  bot:
    "M11 3h2v3h4a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3h4Z" +
    "M7.5 10v3.5h3V10Zm6 0v3.5h3V10Z",
  winner: "M3 7l5 4 4-7 4 7 5-4-2 11H5Z",
};
export const HUES = [22, 212, 282, 168, 340, 48, 250, 110, 0];

interface Props {
  readonly seat: number;
  readonly sitter: Sitter | undefined;
  readonly view: View;
}

export function Portrait({ mark, colour }: { mark: keyof typeof MARKS; colour: number }) {
  return (
    <svg
      class="avatar"
      style={{ "--hue": HUES[colour] }}
      data-won={mark === "winner"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={MARKS[mark]} fill-rule="evenodd" />
    </svg>
  );
}

/** Partners share a colour. */
export function Avatar({ seat, sitter, view, covered }: Props & { covered?: boolean }) {
  const { team = null } = view.seats[seat] ?? {};
  const leader = team === null ? seat : view.seats.findIndex((other) => other.team === team);
  const mark = view.winners.includes(seat) ? "winner" : sitter?.bot || covered ? "bot" : "person";
  return <Portrait mark={mark} colour={leader} />;
}

export function Plate(props: Props & { shape: PlateShape; box: Box }) {
  const { seat, sitter, view, shape, box } = props;
  const { score = null, active = true } = view.seats[seat] ?? {};
  const mark = seatMark(view, seat);
  const toAct = isDue(view, seat);
  const won = view.winners.includes(seat);
  const shared = useContext(Sharing)?.marks(seat, toAct);
  const discs = view.markers.filter((marker) => marker.seat === seat && marker.chips === null);
  const traits = [
    sitter?.name,
    sitter?.bot && "bot",
    shared?.spoken,
    isPartner(view, seat) && "partner",
    score !== null && `score ${score}`,
    mark?.text,
    ...discs.map(({ label }) => `disc ${label}`),
    toAct && "to act",
    won && "winner",
  ];
  return (
    <div
      class="piece plate"
      style={placedAt(box)}
      role="img"
      aria-label={traits.filter(Boolean).join(", ")}
      data-seat={seat}
      data-shape={shape}
      data-to-act={toAct}
      data-active={active}
      data-won={won}
      data-fixed={view.player_layout === "ring"}
    >
      {shared?.drawn}
      <Avatar seat={seat} sitter={sitter} view={view} covered={shared?.covered} />
      <span class="plate-name">{sitter?.name}</span>
      {score !== null && <span class="plate-score">{score}</span>}
      {mark && (
        <span class="badge" data-id={`badge:seat:${seat}`} data-color={mark.color}>
          <Words text={mark.text} />
        </span>
      )}
      {discs.length > 0 && (
        <span class="discs">
          {discs.map(({ label }, at) => (
            <Disc key={at} label={label} />
          ))}
        </span>
      )}
    </div>
  );
}
