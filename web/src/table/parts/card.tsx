import { spokenName } from "../../cards/naming.ts";
import { PAPER, Paper } from "../../cards/paper.tsx";
import type { Pose } from "../layout/poses.ts";
import type { Pick } from "../offers.ts";
import { type PictureCard, shownFace } from "../picture.ts";
import type { Take } from "./placing.ts";

export interface CardProps {
  readonly card: PictureCard;
  readonly zone: string;
  readonly pose: Pose;
  readonly width: number;
  readonly layer: number;
  /** Only its edge shows, so its face is not drawn. */
  readonly buried: boolean;
  readonly shadowed: boolean;
  readonly picks: readonly Pick[];
  /** How the card looks and answers when it has no picks of its own. */
  readonly manner: "plain" | "receding" | "transparent";
  /** Whether it rises when playable. */
  readonly held: boolean;
  /** Tab stops once in a zone; the arrow keys go from card to card. */
  readonly tabStop: boolean;
}

export function Card(props: CardProps & { take: Take }) {
  const { card, pose, picks, buried, take } = props;
  const face = shownFace(card);
  const playable = picks.length > 0;
  const place = `translate(${pose.x.toFixed(1)}px, ${pose.y.toFixed(1)}px)`;
  return (
    <button
      type="button"
      id={`card-${card.id}`}
      class="card"
      style={{
        transform: `${place} rotate(${pose.angle.toFixed(2)}deg) scale(${props.width / PAPER.width})`,
        zIndex: props.layer,
      }}
      data-zone={props.zone}
      data-manner={playable ? "playable" : props.manner}
      data-turned={card.turned && !card.flight}
      data-held={props.held}
      data-shadowed={props.shadowed}
      data-control={playable ? "card" : undefined}
      aria-label={spokenName(face)}
      aria-disabled={!playable}
      aria-hidden={!playable && (!face || buried)}
      tabIndex={props.tabStop ? 0 : -1}
      onClick={(event) => playable && take(picks, event.currentTarget)}
    >
      {buried ? <span class="paper" /> : <Paper face={face} />}
    </button>
  );
}
