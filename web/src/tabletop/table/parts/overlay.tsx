/** What is drawn over the cards: arrows, and whatever follows the pointer. */

import { useLayoutEffect } from "preact/hooks";
import type { Arrow, Color, ZoneName } from "../../../transport/tabletop-messages.ts";
import { placeKey, type Spot } from "../../state/spots.ts";
import { identityOf, idOf, isHidden, pieceAt } from "../../state/state.ts";
import { ARROW_COLOURS } from "../actions/cards.ts";
import type { Gestures, Motion } from "../gestures.ts";
import { boxStyle, middle, type Point } from "../layout/geometry.ts";
import { arrowShape } from "../layout/pointing.ts";
import type { Scene } from "../layout/scene.ts";
import { commands, type Scope } from "../scope.ts";
import { useSignal } from "../signal.ts";
import { Cardboard } from "./card.tsx";
import { poseStyle } from "./cards.tsx";
import { cssColour } from "./mat.tsx";
import "./overlay.css";

const MOST_CARRIED = 5;

interface Props {
  readonly scope: Scope;
  readonly scene: Scene;
}

/** A card that is not drawn is pointed at through its pile, or failing that its player. */
function anchor(
  { scope, scene }: Props,
  player: number,
  zone?: ZoneName,
  id = -1,
): Point | undefined {
  const key = zone && pieceAt(scope.state, { player, zone }, id)?.key;
  const plate = scene.mats.find((mat) => mat.player === player)?.plate;
  const pile = zone && scene.homes.get(placeKey({ player, zone }));
  const edge = plate && { x: plate.x + plate.width - 12, y: middle(plate).y };
  return scene.cards.get(key ?? -1)?.pose ?? pile ?? edge;
}

function shapeOf(props: Props, arrow: Arrow) {
  const from = anchor(props, arrow.start_player_id, arrow.start_zone, arrow.start_card_id);
  const to = anchor(props, arrow.target_player_id, arrow.target_zone, arrow.target_card_id);
  return from && to && arrowShape(from, to);
}

export function Arrows(props: Props) {
  const { scope } = props;
  const arrows = scope.state.people.flatMap((person) =>
    person.arrows.flatMap((arrow) => {
      const shape = shapeOf(props, arrow);
      return shape ? [{ ...arrow, ...shape, owner: idOf(person) }] : [];
    }),
  );
  return (
    <>
      <svg class="tt-arrows" aria-hidden="true">
        {arrows.map(({ id, path, arrow_color }) => (
          <path key={id} data-arrow={id} d={path} fill={cssColour(arrow_color)} />
        ))}
      </svg>
      {arrows
        .filter(({ owner }) => commands(scope, owner))
        .map(({ id, owner, halfway, arrow_color }) => (
          <button
            key={id}
            type="button"
            class="tt-arrow-end"
            title="Remove this arrow"
            aria-label="Remove this arrow"
            style={{
              left: `${halfway.x}px`,
              top: `${halfway.y}px`,
              "--arrow": cssColour(arrow_color),
            }}
            onClick={() => scope.act(owner, [{ type: "DELETE_ARROW", arrow_id: id }])}
          />
        ))}
    </>
  );
}

function Aiming({
  cards,
  at,
  colour,
  ...props
}: Props & { cards: readonly Spot[]; at: Point; colour: Color }) {
  return (
    <svg class="tt-arrows tt-aiming" aria-hidden="true">
      {cards.map(({ player, zone, id, piece }) => (
        <path
          key={piece.key}
          d={arrowShape(anchor(props, player, zone, id) ?? at, at).path}
          fill={cssColour(colour)}
        />
      ))}
    </svg>
  );
}

function Carrying({ cards, at, width, faceDown, drop }: Motion & { kind: "drag" }) {
  // The cards left behind are dimmed directly, which spares redrawing the table for a drag.
  useLayoutEffect(() => {
    const left = cards.map(({ piece }) => document.querySelector(`[data-card="${piece.key}"]`));
    const mark = (on: boolean) => {
      for (const element of left) element?.toggleAttribute("data-carried", on);
    };
    mark(true);
    return () => mark(false);
  }, []);
  const faceUp = ({ piece, zone }: Spot) =>
    !faceDown && !piece.face_down && (!isHidden(zone) || identityOf(piece) !== undefined);
  return (
    <div class="tt-carrying" aria-hidden="true">
      {drop && !drop.idle && <div class="tt-drop" style={boxStyle(drop.box)} />}
      {cards.slice(0, MOST_CARRIED).map((card, index) => (
        <span
          key={card.piece.key}
          class="tt-card"
          data-count={index === 0 && cards.length > 1 ? cards.length : undefined}
          style={poseStyle(
            {
              x: at.x + index * 9,
              y: at.y + index * 5,
              width: width * 1.08,
              z: MOST_CARRIED - index,
            },
            3,
          )}
        >
          <Cardboard piece={card.piece} faceUp={faceUp(card)} />
        </span>
      ))}
    </div>
  );
}

export function Following({ gestures, ...props }: Props & { gestures: Gestures }) {
  const motion = useSignal(gestures.motion);
  const pointer = useSignal(gestures.pointer);
  const { aim } = props.scope.desk;
  if (motion?.kind === "drag") return <Carrying {...motion} />;
  if (motion?.kind === "box") return <div class="tt-box" style={boxStyle(motion.box)} />;
  if (motion?.kind === "arrow") return <Aiming {...props} {...motion} />;
  const colour = ARROW_COLOURS[aim?.kind === "attach" ? "green" : "red"];
  return aim && pointer && <Aiming {...props} cards={aim.cards} at={pointer} colour={colour} />;
}
