import { useMemo, useRef, useState } from "preact/hooks";
import { drag } from "../drag.ts";
import { planTable } from "../layout/fit.ts";
import { type Aid, contains, type Point, type Scene } from "../layout/plan.ts";
import { measureText, useSize } from "../measuring.ts";
import { type Picture, shownFace } from "../picture.ts";
import { confirmable, confirmed, destinations, type Selection } from "../selection.ts";
import { Card, type LaidCard } from "./card.tsx";
import { Fixture, type Furnishing } from "./fixture.tsx";
import { cardsOf, layZone, Zone } from "./zone.tsx";
import "./card.css";
import "./pieces.css";

interface Props extends Furnishing {
  readonly picture: Picture;
  readonly capacity: Scene["capacity"];
  readonly ending: Scene["ending"];
}

/** A card dragged this many of its widths up or down is played, even if it is still over its zone. */
const FLICK = 0.7;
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
  const shown = [view.zones, view.seats, view.offers, view.panels, view.status, view.badge];
  return useMemo(() => {
    const names = sitters.map((sitter) => sitter.name);
    const room = { width, height, measure: measureText };
    return planTable({ view, capacity, holdings, names, aids: offered, ending, ...room });
  }, [...shown, capacity, contents, sitters, ending, width, height]);
}

function Stage(props: Props & { width: number; height: number }) {
  const { picture, sitters, controls } = props;
  const { offering, selection } = controls;
  const { pieces, zoom, small } = usePlan(props, props.width, props.height);
  const stage = useRef<HTMLDivElement>(null);
  const [dragged, setDragged] = useState<Selection | null>(null);
  const targets = offering && destinations(offering, dragged ?? selection);
  const zones = pieces
    .filter((piece) => piece.kind === "zone")
    .map(({ spot, box }) => layZone(picture, offering, spot, box, zoom));
  // Cards never change places in the document: a moved element would lose its transition.
  const cards = zones
    .flatMap((zone) => cardsOf(zone, picture, offering))
    .sort((a, b) => a.card.id - b.card.id);
  // By the time of a drop, the question may be another than when the card was lifted.
  const present = useRef(controls);
  present.current = controls;

  const carriedBy = (held: Selection) =>
    (offering && [...destinations(offering, held).values()][0]?.keys) ?? held;
  const carried = dragged ? carriedBy(dragged) : [];
  const carrying = ({ card }: LaidCard) => carried.includes(card.key ?? "");

  const press = (laid: LaidCard, event: PointerEvent) => {
    if (!offering) return;
    const key = laid.card.key ?? "";
    const held = selection.includes(key) ? selection : [key];
    const goals = destinations(offering, held);
    const keys = carriedBy(held);
    const element = event.currentTarget as HTMLElement;
    const onDrop = (at: Point | null) => {
      setDragged(null);
      const { take, question } = present.current;
      if (!at || !stage.current || question !== controls.question) return;
      const corner = stage.current.getBoundingClientRect();
      const point = { x: (at.x - corner.x) / zoom, y: (at.y - corner.y) / zoom };
      const over = zones.find((zone) => contains(zone.box, point))?.spot.zone.id;
      const goal = goals.get(over ?? "");
      const flicked = Math.abs(at.y - event.clientY) > FLICK * laid.width * zoom;
      if (goal) return take([goal], element);
      if (goals.size > 0 || (over === laid.zone && !flicked)) return;
      const whole = confirmable(offering).flatMap((offer) => confirmed(offer, held) ?? []);
      if (whole.length === 1) take(whole, element);
      else if (held !== selection) take(laid.picks, element);
    };
    const elements = cards
      .filter(({ card }) => keys.includes(card.key ?? ""))
      .flatMap(({ card }) => document.getElementById(`card-${card.id}`) ?? []);
    drag(event, { carried: elements, zoom, onLift: () => setDragged(held), onDrop });
  };

  return (
    <div class="stage" ref={stage} style={{ transform: `scale(${zoom})` }} data-small={small}>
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
          return (
            <Zone key={id} laid={laid} owner={name} goal={targets?.get(id)} controls={controls} />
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
