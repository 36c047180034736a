import { Fragment } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useCarrying } from "../carrying.ts";
import { planTable } from "../layout/fit.ts";
import { isPatience, planPatience } from "../layout/patience.ts";
import type { Aid, Scene } from "../layout/plan.ts";
import { measureText, useSize } from "../measuring.ts";
import { type Picture, shownFace } from "../picture.ts";
import { destinations } from "../selection.ts";
import { Card, type LaidCard } from "./card.tsx";
import { Fixture, type Furnishing } from "./fixture.tsx";
import { SeatGoal, seatGoals } from "./seat-goal.tsx";
import { cardsOf, layZone, Zone } from "./zone.tsx";
import "./card.css";
import "./patience.css";
import "./pieces.css";

interface Props extends Furnishing {
  readonly picture: Picture;
  readonly capacity: Scene["capacity"];
  readonly ending: Scene["ending"];
}

const ABOVE_ALL = 100_000;

function holdingsOf(picture: Picture): Scene["holdings"] {
  const held = [...picture.cards].filter(([, cards]) => cards.length > 0);
  return new Map(held.map(([zone, cards]) => [zone, cards.some(shownFace) ? "faces" : "backs"]));
}

function usePlan(
  { picture, capacity, sitters, ending, aids }: Props,
  width: number,
  height: number,
) {
  const { view } = picture;
  const holdings = holdingsOf(picture);
  const offered = Object.keys(aids) as Aid[];
  // Most pictures differ only in where the cards are, and share a plan.
  const contents = [...holdings, ...offered].join();
  const shown = [
    view.zones,
    view.seats,
    view.offers,
    view.panels,
    view.status,
    view.badge,
    view.markers,
  ];
  return useMemo(() => {
    const names = sitters.map((sitter) => sitter.name);
    const room = { width, height, measure: measureText };
    const scene = { view, capacity, holdings, names, aids: offered, ending, ...room };
    return planPatience(scene) ?? planTable(scene);
  }, [...shown, capacity, contents, sitters, ending, width, height]);
}

function Stage(props: Props & { width: number; height: number }) {
  const { picture, sitters, controls } = props;
  const { offering, selection } = controls;
  const { pieces, zoom, small } = usePlan(props, props.width, props.height);
  const stage = useRef<HTMLDivElement>(null);
  const zones = pieces
    .filter((piece) => piece.kind === "zone")
    .map(({ spot, box }) => layZone(picture, offering, spot, box, zoom));
  // Cards never change places in the document: a moved element would lose its transition.
  const cards = zones
    .flatMap((zone) => cardsOf(zone, picture, offering))
    .sort((a, b) => a.card.id - b.card.id);
  const seats = seatGoals(offering, pieces, zones);
  const landings = zones.map((laid) => ({
    ...laid,
    box: seats.get(laid.spot.zone.id) ?? laid.box,
  }));
  const { held, carried, press } = useCarrying({ stage, picture, zones: landings, zoom, controls });
  const targets = offering && destinations(offering, held ?? selection);
  const carrying = ({ card }: LaidCard) => carried.includes(card.key ?? "");

  return (
    <div
      class="stage"
      ref={stage}
      style={{ transform: `scale(${zoom})` }}
      data-small={small}
      data-patience={isPatience(picture.view)}
    >
      <div class="cards">
        {cards.map((laid) => (
          <Card
            key={laid.card.id}
            laid={carrying(laid) ? { ...laid, layer: laid.layer + ABOVE_ALL } : laid}
            controls={controls}
            onPress={press}
          />
        ))}
      </div>
      <div>
        {zones.map((laid) => {
          const { id, owner } = laid.spot.zone;
          const name = sitters[owner ?? -1]?.name ?? "";
          const [goal, seat] = [targets?.get(id), seats.get(id)];
          return (
            <Fragment key={id}>
              <Zone laid={laid} owner={name} goal={seat ? undefined : goal} controls={controls} />
              {goal && seat && <SeatGoal goal={goal} box={seat} name={name} controls={controls} />}
            </Fragment>
          );
        })}
      </div>
      <div>
        {pieces.map((piece) => (
          <Fixture key={piece.id} {...props} piece={piece} view={picture.view} />
        ))}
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
