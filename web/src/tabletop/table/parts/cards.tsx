/** All the cards on the board share one layer, so a move is a transition of one transform. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { ZONE_NAMES } from "../../state/names.ts";
import { placeKey } from "../../state/spots.ts";
import { nameOf } from "../../state/state.ts";
import type { Pose } from "../layout/geometry.ts";
import type { Laid, Scene } from "../layout/scene.ts";
import { moverFor, type Scope } from "../scope.ts";
import { Cardboard, spokenCard } from "./card.tsx";

/** The width at which a card is drawn, before it is scaled into place. */
const DRAWN = 80;

export function poseStyle({ x, y, width, z }: Pose, degrees = 0) {
  const scale = width / DRAWN;
  const transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${degrees}deg) scale(${scale.toFixed(3)})`;
  return { transform, "--z": z, "--scale": scale.toFixed(2) };
}

interface Props {
  readonly laid: Laid;
  readonly owner: string;
  readonly selected: boolean;
  readonly movable: boolean;
  readonly tabStop: boolean;
  readonly landing: Pose | undefined;
  /** Where it flies in from, if it is new to the board. */
  readonly from: Pose | undefined;
}

function Card({
  laid: { spot, pose, faceUp, piled },
  owner,
  selected,
  movable,
  tabStop,
  landing,
  from,
}: Props) {
  const ref = useRef<HTMLButtonElement>(null);
  const { piece, zone } = spot;
  const style = poseStyle(landing ?? pose, piece.tapped ? 90 : 0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || !from || landing) return;
    element.style.transition = "none";
    element.style.transform = poseStyle(from).transform;
    // Reading the box makes the browser take that as the start of the transition.
    element.getBoundingClientRect();
    element.style.transition = "";
    element.style.transform = style.transform;
  }, []);
  return (
    <button
      type="button"
      class="tt-card"
      ref={ref}
      style={style}
      inert={piled}
      tabIndex={tabStop ? 0 : -1}
      aria-pressed={selected}
      data-card={piled ? undefined : piece.key}
      data-place={placeKey(spot)}
      data-zone={zone}
      data-tapped={piece.tapped}
      data-movable={movable}
      data-landing={landing !== undefined}
    >
      <Cardboard piece={piece} faceUp={faceUp} />
      {!piled && (
        <span class="spoken">{`${spokenCard(piece)}; ${owner}'s ${ZONE_NAMES[zone]}`}</span>
      )}
    </button>
  );
}

export function Cards({ scope, scene }: { scope: Scope; scene: Scene }) {
  const { state, desk } = scope;
  const drawn = useRef(state.batch);
  const since = drawn.current;
  drawn.current = state.batch;
  const selected = new Set(scope.cards.map(({ piece }) => piece.key));
  const all = [...scene.cards.values()];
  const loose = all.filter(({ piled }) => !piled);
  const stop = loose.find(({ spot }) => spot.zone === "hand") ?? loose[0];
  // In an order that never changes, since moving an element would cut its transition short.
  all.sort((a, b) => a.spot.piece.key - b.spot.piece.key);
  return (
    <div class="tt-cards">
      {all.map((laid) => {
        const { key, arrival } = laid.spot.piece;
        return (
          <Card
            key={key}
            laid={laid}
            owner={nameOf(state, laid.spot.player)}
            selected={selected.has(key)}
            movable={moverFor(scope, laid.spot) !== null}
            tabStop={laid === stop}
            landing={desk.landing.get(key)}
            from={arrival && arrival.batch > since ? scene.homes.get(placeKey(arrival)) : undefined}
          />
        );
      })}
    </div>
  );
}
