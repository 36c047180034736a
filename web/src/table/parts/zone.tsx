import { spokenName } from "../../cards/naming.ts";
import type { View } from "../../transport/messages.ts";
import { type Controls, isAdvised } from "../choosing.ts";
import { buttonsBelow } from "../layout/card-buttons.ts";
import { isPatience } from "../layout/patience.ts";
import { type Box, onScreen, type Spot } from "../layout/plan.ts";
import { type Lie, lie } from "../layout/poses.ts";
import { offerId, type Pick, whyNot, whyNotMoved } from "../offers.ts";
import { cardsIn, type Picture, type PictureCard } from "../picture.ts";
import { OUT_OF_REACH, type Reach, reach } from "../reach.ts";
import { displayOrder } from "../sorting.ts";
import { Captions } from "./captions.tsx";
import type { LaidCard } from "./card.tsx";
import { placedAt } from "./placing.ts";
import { Signature } from "./signature.tsx";
import { Words } from "./words.tsx";

/** A zone as it is to be drawn now. */
export interface LaidZone extends Lie {
  readonly spot: Spot;
  readonly box: Box;
  readonly cards: readonly PictureCard[];
  readonly reach: Reach;
}

const MOST_CARDS = 512;
/** In pixels: a card that lies nearer than this to the next shows only its edge. */
const PILED = 3;
/** In card widths. */
const EMBLEM_SIZE = 0.5;

/** `offering` is the view whose offers can be taken, or null while input is locked. */
export function layZone(
  picture: Picture,
  offering: View | null,
  spot: Spot,
  box: Box,
  zoom: number,
): LaidZone {
  const cards = displayOrder(spot.zone, cardsIn(picture, spot.zone.id));
  const lying = lie(spot, box, cards);
  const within = offering ? reach(offering, spot, cards, lying.step * zoom) : OUT_OF_REACH;
  return { ...lying, spot, box, cards, reach: within };
}

export function cardsOf(laid: LaidZone, picture: Picture, offering: View | null): LaidCard[] {
  const { spot, cards, poses, reach } = laid;
  const pile = spot.zone.layout === "pile";
  const held = spot.zone.layout === "spread" && spot.zone.owner !== null;
  const why = offering ? whyNot(offering, spot.zone) : "";
  const floor = (picture.arrivals.indexOf(spot.zone.id) + 1) * MOST_CARDS;
  const topAtRest = cards.findLastIndex((card) => !card.flight);
  const patience = isPatience(picture.view);
  // A patience does not wait for cards to land, so those that they will cover are still drawn.
  const showing = Math.max(1, spot.zone.fan) * (patience ? 2 : 1);
  const isLoose = (card: PictureCard) =>
    patience && offering !== null && card.face !== null && (!pile || card === cards.at(-1));
  // In a tray, only those cards of a pile that are not on offer still lie on one another.
  const isUnder = (index: number) => {
    const [own, next] = [poses[index], poses[index + 1]];
    return Boolean(own && next && Math.hypot(next.x - own.x, next.y - own.y) < PILED);
  };
  const isShadowed = (card: PictureCard, index: number) =>
    spot.places
      ? !isUnder(index - 1)
      : index === 0 || card.flight !== null || index > cards.length - spot.zone.fan;
  const firstPlayable = cards.find((card) => reach.cards.has(card.id));
  const manner = (card: PictureCard): LaidCard["manner"] => {
    if (firstPlayable) return held && !reach.buttons.has(card.id) ? "receding" : "plain";
    return reach.zone.length > 0 ? "transparent" : "plain";
  };
  return cards.map((card, index) => ({
    card,
    zone: spot.zone.id,
    pose: poses[index] ?? { x: 0, y: 0, angle: 0 },
    width: spot.cardWidth,
    layer: floor + index,
    buried: pile && index <= topAtRest - showing && (!spot.places || isUnder(index)),
    shadowed: !pile || isShadowed(card, index),
    picks: reach.cards.get(card.id) ?? [],
    manner: manner(card),
    why: isLoose(card)
      ? whyNotMoved(offering)
      : reach.buttons.has(card.id) && !firstPlayable
        ? ""
        : why,
    loose: isLoose(card),
    held: held && spot.form !== "rack" && !spot.places,
    idle: picture.view.seats[spot.zone.owner ?? -1]?.active === false,
    tabStop: card === firstPlayable,
  }));
}

function Count({ laid: { spot, cards, extent } }: { laid: LaidZone }) {
  const legible =
    (spot.zone.layout !== "pile" || spot.zone.fan > 0) && cards.some((card) => card.face);
  if (!spot.counted || legible || cards.length < 2 || cards.every((card) => card.flight))
    return null;
  const corner = `translate(${extent.x + extent.width}px, ${extent.y + extent.height}px)`;
  return (
    <span class="count" data-zone={spot.zone.id} style={{ transform: corner }} aria-hidden="true">
      {cards.length}
    </span>
  );
}

function CardButtons({ laid, controls }: { laid: LaidZone; controls: Controls }) {
  const { spot, cards, poses, reach } = laid;
  const { advice, take } = controls;
  return cards.flatMap((card, index) => {
    const pose = poses[index];
    if (!pose || !reach.buttons.has(card.id)) return [];
    return buttonsBelow(spot, card.key, pose).map(({ offer, box }) => (
      <button
        key={`${card.id} ${offerId(offer)}`}
        type="button"
        class="piece button card-button"
        style={placedAt(box)}
        data-control="button"
        data-action={offer.action}
        data-doubted={offer.confirm !== ""}
        data-advised={isAdvised(advice, offer) && advice?.cards.includes(card.key ?? "")}
        aria-label={`${offer.label}: ${spokenName(card.face)}`}
        onClick={(event) => take([{ offer, card }], event.currentTarget)}
      >
        <Words text={offer.label} />
      </button>
    ));
  });
}

interface Props {
  readonly laid: LaidZone;
  readonly owner: string;
  /** What putting the selected cards on this zone would do. */
  readonly goal: Pick | undefined;
  readonly controls: Controls;
}

function Outline({ laid, goal, controls, name }: Props & { name: string }) {
  const { spot, reach, extent } = laid;
  const { advice, take } = controls;
  const picks = goal ? [goal] : reach.zone;
  const browse = !goal && reach.browse;
  const [first] = picks;
  if (!first) return null;
  const label = browse ? "Choose a card" : first.offer.label;
  const advised = ({ offer, card, value = null }: Pick) =>
    isAdvised(advice, offer) &&
    advice?.value === value &&
    (!card || advice.cards.includes(card.key ?? ""));
  return (
    <button
      type="button"
      class="piece outline"
      style={placedAt(extent)}
      data-zone={spot.zone.id}
      data-control={goal ? "goal" : "zone"}
      data-advised={picks.some(advised)}
      title={label}
      aria-label={`${label}: ${name}`}
      onClick={(event) => take(picks, event.currentTarget, browse)}
    />
  );
}

/** All of a zone but its cards, which share one layer so that they can pass between zones. */
export function Zone(props: Props) {
  const { laid, owner, controls } = props;
  const { spot, cards, extent } = laid;
  // A zone with no caption is still called something aloud.
  const called = spot.zone.label || (owner ? spot.zone.id.replace(/\d+$/, "") : spot.zone.id);
  const name = [owner, called].filter(Boolean).join(": ");
  const { width, height } = onScreen(spot);
  // A column starts at the head of its box, however many cards are on their way to it.
  const place = spot.zone.layout === "cascade" ? lie(spot, laid.box, []).extent : extent;
  const x = place.x + (place.width - width) / 2;
  const y = place.y + (place.height - height) / 2;
  const outlined = (spot.outlined || spot.zone.emblem !== "") && cards.every((card) => card.flight);
  return (
    <>
      <fieldset
        class="piece zone"
        style={placedAt(laid.box)}
        data-zone={spot.zone.id}
        aria-label={`${name}, ${cards.length} ${cards.length === 1 ? "card" : "cards"}`}
        aria-owns={cards.map((card) => `card-${card.id}`).join(" ")}
      />
      {outlined && (
        <span
          class="piece slot"
          style={{
            ...placedAt({ x, y, width, height }),
            fontSize: `${spot.cardWidth * EMBLEM_SIZE}px`,
          }}
          data-zone={spot.zone.id}
          data-emblem={spot.zone.emblem}
          aria-hidden="true"
        />
      )}
      <Outline {...props} name={name} />
      <Count laid={laid} />
      {spot.signed && cards.length > 0 && (
        <Signature seat={spot.zone.owner ?? 0} name={owner} extent={extent} />
      )}
      {laid.captions && <Captions zone={spot.zone.id} captions={laid.captions} />}
      <CardButtons laid={laid} controls={controls} />
    </>
  );
}
