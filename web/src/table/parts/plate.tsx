import type { Sitter, View } from "../../transport/messages.ts";
import type { Box } from "../layout/plan.ts";
import { placedAt } from "./placing.ts";

const MARKS = {
  person: "M12 3.5a4.2 4.2 0 1 1 0 8.4 4.2 4.2 0 0 1 0-8.4ZM4 20c0-8.5 16-8.5 16 0Z",
  bot:
    "M11 3h2v3h4a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3h4Z" +
    "M7.5 10v3.5h3V10Zm6 0v3.5h3V10Z",
  winner: "M3 7l5 4 4-7 4 7 5-4-2 11H5Z",
};

export function Plate(props: { seat: number; sitter: Sitter; view: View; box: Box }) {
  const { seat, sitter, view, box } = props;
  const toAct = view.to_act.includes(seat);
  const won = view.winners.includes(seat);
  const traits = [sitter.name, sitter.bot && "bot", toAct && "to act", won && "winner"];
  return (
    <div
      class="piece plate"
      style={{ ...placedAt(box), "--hue": 18 + seat * 97 }}
      role="img"
      aria-label={traits.filter(Boolean).join(", ")}
      data-seat={seat}
      data-to-act={toAct}
      data-won={won}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={MARKS[won ? "winner" : sitter.bot ? "bot" : "person"]} fill-rule="evenodd" />
      </svg>
      <span>{sitter.name}</span>
    </div>
  );
}
