import { Component } from "preact";
import { spokenFace } from "../../cards/naming.ts";
import { PAPER, Paper } from "../../cards/paper.tsx";
import { type Controls, isAdvised } from "../choosing.ts";
import type { Pose } from "../layout/poses.ts";
import type { Pick } from "../offers.ts";
import { type PictureCard, shownFace } from "../picture.ts";
import { isObvious, isSelectable } from "../selection.ts";

export interface LaidCard {
  readonly card: PictureCard;
  readonly zone: string;
  readonly pose: Pose;
  readonly width: number;
  readonly layer: number;
  /** Only its edge shows, so its face is not drawn. */
  readonly buried: boolean;
  readonly shadowed: boolean;
  readonly picks: readonly Pick[];
  /** How the card looks and answers when it has no picks of its own, and the reason for that. */
  readonly manner: "plain" | "receding" | "transparent";
  readonly why: string;
  /** It can be picked up even if it has nowhere to go, as any free card of a patience can. */
  readonly loose: boolean;
  /** Whether it rises when playable. */
  readonly held: boolean;
  /** Its seat is sitting out. */
  readonly idle: boolean;
  /** Tab stops once in a zone; the arrow keys go from card to card. */
  readonly tabStop: boolean;
}

interface Props {
  readonly laid: LaidCard;
  readonly controls: Controls;
  readonly onPress: (laid: LaidCard, event: PointerEvent) => void;
}

function liesAlike(one: LaidCard, other: LaidCard): boolean {
  const { pose: a, picks: _, ...rest } = one;
  const b = other.pose;
  const names = Object.keys(rest) as (keyof typeof rest)[];
  const still = a.x === b.x && a.y === b.y && a.angle === b.angle;
  return still && names.every((name) => one[name] === other[name]);
}

export class Card extends Component<Props> {
  // While input is locked a card has no picks and takes no click, and most beats move only one.
  override shouldComponentUpdate({ laid, controls }: Props): boolean {
    const locked = !controls.offering && !this.props.controls.offering;
    return !locked || !liesAlike(laid, this.props.laid);
  }

  override render() {
    return drawn(this.props);
  }
}

function drawn({ laid, controls, onPress }: Props) {
  const { card, pose, picks, buried, why } = laid;
  const { offering, selection, advice } = controls;
  const face = shownFace(card);
  const key = card.key ?? "";
  const playable = picks.length > 0;
  const selectable = playable && offering !== null && isSelectable(offering, key);
  const place = `translate(${pose.x.toFixed(1)}px, ${pose.y.toFixed(1)}px)`;
  const scale = (laid.width / PAPER.width).toFixed(3);
  return (
    <button
      type="button"
      id={`card-${card.id}`}
      class="card"
      style={{
        transform: `${place} rotate(${pose.angle.toFixed(2)}deg) scale(${scale})`,
        zIndex: laid.layer,
      }}
      data-zone={laid.zone}
      data-manner={selectable ? "selectable" : playable ? "playable" : laid.manner}
      data-turned={card.turned && !card.flight}
      data-flying={card.flight !== null}
      data-received={card.received && face !== null}
      data-loose={laid.loose}
      data-held={laid.held}
      data-idle={laid.idle}
      data-shadowed={laid.shadowed}
      data-advised={
        picks.some(({ offer }) => isAdvised(advice, offer)) && advice?.cards.includes(key)
      }
      data-control={playable ? "card" : undefined}
      aria-pressed={selectable ? selection.includes(key) : undefined}
      aria-disabled={!playable}
      aria-hidden={!playable && (!face || buried)}
      tabIndex={laid.tabStop ? 0 : -1}
      onPointerDown={(event) => (playable || laid.loose) && onPress(laid, event)}
      onKeyUp={(event) => {
        // Where Enter makes the obvious move, Space leaves the choice to the player.
        if (event.key !== " " || !selectable || !isObvious(offering, key)) return;
        event.preventDefault();
        controls.toggle(key);
      }}
      onClick={({ currentTarget }) => {
        if (playable) controls.take(picks, currentTarget);
        else if (why) controls.explain(why, currentTarget);
      }}
    >
      <span class="likeness" role="img" aria-label={spokenFace(face)}>
        {buried ? <span class="paper" /> : <Paper face={face} />}
      </span>
    </button>
  );
}
