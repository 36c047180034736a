/** Every zone with its cards face up. */

import { useState } from "preact/hooks";
import { spokenName } from "../../cards/naming.ts";
import { Paper } from "../../cards/paper.tsx";
import { SUIT_OUTLINES } from "../../cards/suits.ts";
import { withNames } from "../../table/names.ts";
import type { Sitter, TrueCard, TrueZone } from "../../transport/messages.ts";
import { counted, seatName } from "./moment.ts";
import "./zones.css";

interface Props {
  readonly zones: readonly TrueZone[];
  readonly before: readonly TrueZone[] | undefined;
  readonly sitters: readonly Sitter[];
}

export function Zones({ zones, before, sitters }: Props) {
  const [chosen, choose] = useState<number | null>(null);
  if (zones.length === 0) return <p class="inspector-none">There is no board yet.</p>;
  return zones.map(({ id, label, owner, visibility, cards }, place) => {
    const earlier = before && new Set(before[place]?.cards.map((card) => card.id));
    const detailed = cards.find((card) => card.id === chosen);
    const facts = [owner !== null && seatName(owner, sitters), `#${visibility}`];
    return (
      <div key={id} class="true-zone" data-id={id}>
        <p>
          <code>#{id}</code> {withNames(label, sitters)}{" "}
          <small>{[...facts, counted(cards.length, "card")].filter(Boolean).join(", ")}</small>
        </p>
        <div class="chips">
          {cards.map((card, at) => (
            <Chip
              key={card.id}
              card={card}
              top={at === cards.length - 1}
              arrived={earlier?.has(card.id) === false}
              open={card === detailed}
              onPress={() => choose(card === detailed ? null : card.id)}
            />
          ))}
        </div>
        {detailed && <Properties card={detailed} />}
      </div>
    );
  });
}

interface ChipProps {
  readonly card: TrueCard;
  readonly top: boolean;
  readonly arrived: boolean;
  readonly open: boolean;
  readonly onPress: () => void;
}

function Chip({ card: { id, face }, top, arrived, open, onPress }: ChipProps) {
  const { name, title, rank, suit = "" } = face;
  const outline = SUIT_OUTLINES.get(suit);
  const known = name ?? title ?? [rank, !outline && suit].filter(Boolean).join(" ");
  const notes = [spokenName(face), `id ${id}`, top && "on top", arrived && "just arrived"];
  const words = notes.filter(Boolean).join(", ");
  return (
    <button
      type="button"
      class="true-card"
      title={words}
      aria-expanded={open}
      data-suit={outline && suit}
      data-top={top}
      data-arrived={arrived}
      onClick={onPress}
    >
      <span role="img" aria-label={words}>
        <b>
          <i>{known || Object.values(face).slice(0, 2).join(" ") || "·"}</i>
          {outline && (
            <svg viewBox="-52 -52 104 104" aria-hidden="true">
              <path d={outline} />
            </svg>
          )}
        </b>
        <small>{id}</small>
      </span>
    </button>
  );
}

function Properties({ card: { id, face } }: { card: TrueCard }) {
  return (
    <div class="true-properties">
      <div>
        <Paper face={face} />
      </div>
      <dl>
        {[["id", String(id)], ...Object.entries(face)].map(([property, value], at) => (
          <div key={at}>
            <dt>{property}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
