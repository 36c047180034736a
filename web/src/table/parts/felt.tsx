import { useMemo } from "preact/hooks";
import type { Sitter } from "../../transport/messages.ts";
import { planTable } from "../layout/fit.ts";
import type { Piece, Scene } from "../layout/plan.ts";
import { measureText, useSize } from "../measuring.ts";
import type { Picture } from "../picture.ts";
import { Card } from "./card.tsx";
import { placedAt, type Take } from "./placing.ts";
import { Plate } from "./plate.tsx";
import { cardsOf, layZone, Zone } from "./zone.tsx";

interface Props {
  readonly picture: Picture;
  readonly capacity: Scene["capacity"];
  readonly sitters: readonly Sitter[];
  readonly ending: Scene["ending"];
  readonly locked: boolean;
  readonly take: Take;
  readonly onAgain: () => void;
}

function Fixture({ piece, picture, sitters, locked, take, onAgain }: Props & { piece: Piece }) {
  const placed = { class: `piece ${piece.kind}`, style: placedAt(piece.box), "data-id": piece.id };
  switch (piece.kind) {
    case "zone":
      return null;
    case "inlay":
      return <div {...placed} />;
    case "plate": {
      const sitter = sitters[piece.seat];
      return (
        sitter && <Plate seat={piece.seat} sitter={sitter} view={picture.view} box={piece.box} />
      );
    }
    case "badge":
      return (
        <span {...placed} data-color={piece.badge.color}>
          {piece.badge.text}
        </span>
      );
    case "button":
      // A locked button keeps its room in the plan, so the table is still between two decisions.
      return locked ? null : (
        <button
          {...placed}
          type="button"
          data-control={piece.offer.reusable ? "standing" : "button"}
          data-action={piece.offer.action}
          onClick={(event) => take([{ offer: piece.offer, card: null }], event.currentTarget)}
        >
          {piece.offer.label}
        </button>
      );
    case "again":
      return (
        <button
          {...placed}
          class="piece button"
          type="button"
          data-control="again"
          onClick={onAgain}
        >
          {piece.text}
        </button>
      );
    default:
      return <p {...placed}>{piece.text}</p>;
  }
}

function Stage(props: Props & { width: number; height: number }) {
  const { picture, capacity, sitters, ending, locked, take, width, height } = props;
  const { view } = picture;
  const { pieces, zoom, small } = useMemo(() => {
    const names = sitters.map((sitter) => sitter.name);
    return planTable({ view, capacity, names, ending, width, height, measure: measureText });
  }, [view, capacity, sitters, ending, width, height]);
  const zones = pieces
    .filter((piece) => piece.kind === "zone")
    .map(({ spot, box }) => layZone(picture, locked ? null : view, spot, box, zoom));
  // Cards never change places in the document: a moved element would lose its transition.
  const cards = zones
    .flatMap((zone) => cardsOf(zone, picture))
    .sort((a, b) => a.card.id - b.card.id);
  return (
    <div class="stage" style={{ transform: `scale(${zoom})` }} data-small={small}>
      <div class="cards">
        {cards.map((card) => (
          <Card key={card.card.id} {...card} take={take} />
        ))}
      </div>
      <div>
        {pieces.map((piece) => (
          <Fixture key={piece.id} {...props} piece={piece} />
        ))}
      </div>
      <div>
        {zones.map((laid) => {
          const { id, owner } = laid.spot.zone;
          return <Zone key={id} laid={laid} owner={sitters[owner ?? -1]?.name ?? ""} take={take} />;
        })}
      </div>
    </div>
  );
}

export function Felt(props: Props) {
  const [ref, size] = useSize();
  return (
    <div class="felt" ref={ref}>
      {size && <Stage {...props} {...size} />}
    </div>
  );
}
