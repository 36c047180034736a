import { Component } from "preact";
import { CardFace } from "../../cards/index.ts";
import { COUNTER_COLOURS, cardCounterName, counted } from "../../state/names.ts";
import { identityOf, type Piece } from "../../state/state.ts";
import "../../../cards/backs.css";
import "./card.css";

interface Props {
  readonly piece: Piece;
  readonly faceUp: boolean;
}

export function spokenCard(piece: Piece): string {
  const name = identityOf(piece)?.name;
  const marks = [
    name ?? "A card",
    piece.face_down && "face down",
    piece.pt,
    piece.tapped && "tapped",
    piece.attacking && "attacking",
    piece.doesnt_untap && "does not untap",
    piece.attach_card_id !== undefined && "attached",
    ...piece.counter_list.map(({ id, value }) => counted(value, cardCounterName(id))),
    piece.annotation,
  ];
  return marks.filter(Boolean).join(", ");
}

/** A card's face or back, with what has been put on it. It is as wide as its parent. */
export class Cardboard extends Component<Props> {
  // The table redraws for every event, and nearly all cards are as they were.
  override shouldComponentUpdate(next: Props): boolean {
    return next.piece !== this.props.piece || next.faceUp !== this.props.faceUp;
  }

  override render() {
    const { piece, faceUp } = this.props;
    const { pt, color, annotation, counter_list } = piece;
    const identity = identityOf(piece);
    return (
      <span class="tt-cardboard" aria-hidden="true" data-attacking={piece.attacking}>
        {faceUp && identity ? (
          <CardFace
            name={identity.name}
            providerId={identity.provider_id}
            color={color}
            pt={pt ? "" : undefined}
          />
        ) : (
          <span class="tt-back" />
        )}
        {piece.face_down && identity && <span class="tt-card-known">{identity.name}</span>}
        {annotation && <span class="tt-card-note">{annotation}</span>}
        {counter_list.length > 0 && (
          <span class="tt-card-counters">
            {counter_list.map(({ id, value }) => (
              <b key={id} data-swatch={COUNTER_COLOURS[id]}>
                {value}
              </b>
            ))}
          </span>
        )}
        {piece.doesnt_untap && <span class="tt-card-lock" />}
        {pt && <span class="tt-card-strength">{pt}</span>}
      </span>
    );
  }
}
