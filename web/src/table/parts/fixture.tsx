/** Everything that the plan puts on the felt, except the zones and their cards. */

import type { OfferView, Sitter, View } from "../../transport/messages.ts";
import { type Controls, isAdvised } from "../choosing.ts";
import type { Aid, Box, Piece } from "../layout/plan.ts";
import { confirmed } from "../selection.ts";
import { Icon } from "./icon.tsx";
import { LyingMarker } from "./markers.tsx";
import { PinnedPanel } from "./panel.tsx";
import { placedAt } from "./placing.ts";
import { Plate } from "./plate.tsx";
import { Values } from "./values.tsx";
import { Words } from "./words.tsx";

/** What each aid on the table does; null while it cannot be used. */
export type Aids = Partial<Record<Aid, ((from: Element) => void) | null>>;

export interface Furnishing {
  readonly sitters: readonly Sitter[];
  readonly controls: Controls;
  readonly aids: Aids;
  readonly onAgain: () => void;
}

const AID_NAMES = { undo: "Undo", hint: "Hint", skip: "Skip" };

function Confirm({ offer, box, controls }: { offer: OfferView; box: Box; controls: Controls }) {
  const { selection, take, explain } = controls;
  const pick = confirmed(offer, selection);
  const wanted = offer.pick ?? 1;
  const lacking = offer.groups
    ? offer.why || "Select cards that can be played together."
    : `Select ${wanted} ${wanted === 1 ? "card" : "cards"} first.`;
  return (
    <button
      type="button"
      class="piece button confirm"
      style={placedAt(box)}
      data-control={pick ? "confirm" : undefined}
      data-action={offer.action}
      aria-disabled={!pick}
      onClick={({ currentTarget }) =>
        pick ? take([pick], currentTarget) : explain(lacking, currentTarget)
      }
    >
      <Words text={offer.label} />
      {offer.pick && !pick && (
        <small aria-hidden="true">{`${selection.length}/${offer.pick}`}</small>
      )}
    </button>
  );
}

export function Fixture(props: Furnishing & { piece: Piece; view: View }) {
  const { piece, view, sitters, controls, aids, onAgain } = props;
  const { box } = piece;
  const placed = { class: `piece ${piece.kind}`, style: placedAt(box), "data-id": piece.id };
  // What is locked keeps its room in the plan, so the table is still between two decisions.
  const open = controls.offering !== null;
  switch (piece.kind) {
    case "zone":
      return null;
    case "plate":
      return <Plate {...piece} sitter={sitters[piece.seat]} view={view} />;
    case "marker":
      return (
        <LyingMarker
          marker={piece.marker}
          box={box}
          owner={sitters[piece.marker.seat ?? -1]?.name}
        />
      );
    case "rail":
      return <div {...placed} />;
    case "panel":
      return <PinnedPanel panel={piece.panel} box={box} />;
    case "values":
      return open ? <Values grid={piece.grid} box={box} controls={controls} /> : null;
    case "confirm":
      return open ? <Confirm offer={piece.offer} box={box} controls={controls} /> : null;
    case "badge":
      return (
        <span {...placed} data-color={piece.badge.color}>
          <Words text={piece.badge.text} />
        </span>
      );
    case "button": {
      const { offer } = piece;
      return open ? (
        <button
          {...placed}
          type="button"
          data-control={offer.reusable ? "standing" : "button"}
          data-action={offer.action}
          data-doubted={offer.confirm !== ""}
          data-advised={isAdvised(controls.advice, offer)}
          onClick={(event) => controls.take([{ offer, card: null }], event.currentTarget)}
        >
          <Words text={offer.label} />
        </button>
      ) : null;
    }
    case "aid": {
      const use = aids[piece.aid];
      return (
        <button
          {...placed}
          type="button"
          aria-disabled={!use}
          onClick={(event) => use?.(event.currentTarget)}
        >
          <Icon name={piece.aid} />
          {AID_NAMES[piece.aid]}
        </button>
      );
    }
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
      return (
        <p {...placed}>
          <Words text={piece.text} />
        </p>
      );
  }
}
