/** From a state and the board's size to where everything lies. There is no DOM here. */

import { placeKey, type Spot, spotsFor } from "../../state/spots.ts";
import {
  cardsAt,
  holdingAt,
  idOf,
  isHidden,
  isPublic,
  type Piece,
  playersOf,
  shownTop,
  type TableState,
  UNSEEN,
} from "../../state/state.ts";
import { attachments, layField, type Row } from "./field.ts";
import { type Box, inset, middle, type Pose, type Size, TALL } from "./geometry.ts";
import { type Mat, type Pile, type Seating, seat } from "./seating.ts";

export interface Laid {
  readonly spot: Spot;
  readonly pose: Pose;
  readonly faceUp: boolean;
  /** In a pile it is the pile that is pointed at, and not the card. */
  readonly piled: boolean;
}

export interface Scene extends Seating {
  readonly rows: readonly Row[];
  readonly cards: ReadonlyMap<number, Laid>;
  /** Where a card comes from, or goes to, in a zone that does not show it. By `placeKey`. */
  readonly homes: ReadonlyMap<string, Pose>;
}

export interface Outlook {
  /** The player at the bottom. */
  readonly near: number | null;
  readonly watched: number;
  /** Whether the viewer sees the near player's hand, which an empty hand cannot tell. */
  readonly privy: boolean;
  readonly playing: boolean;
}

/** More than these can be reached only through the zone's window. */
const MOST_FANNED = 100;
const MOST_IN_FLIGHT = 10;

function lying(spot: Spot, pose: Pose): Laid {
  return { spot, pose, faceUp: !spot.piece.face_down && spot.id !== UNSEEN, piled: false };
}

function layHand(spots: readonly Spot[], box: Box): Laid[] {
  const room = inset(box, Math.min(5, box.height * 0.04));
  const width = Math.min(room.height / TALL, 120);
  const step = Math.min(width * 1.05, (room.width - width) / Math.max(spots.length - 1, 1));
  const centre = middle(room);
  const along = (at: number) => centre.x + (at - (spots.length - 1) / 2) * step;
  return spots.map((spot, at) => lying(spot, { x: along(at), y: centre.y, width, z: at + 1 }));
}

function layStack(spots: readonly Spot[], box: Box): Laid[] {
  const width = box.width - 10;
  const height = width * TALL;
  const step = Math.min(height * 0.42, (box.height - height - 12) / Math.max(spots.length - 1, 1));
  const centre = middle(box);
  const down = (at: number) => centre.y + (at - (spots.length - 1) / 2) * step;
  return spots.map((spot, at) => lying(spot, { x: centre.x, y: down(at), width, z: at + 1 }));
}

/** The card on top, and under it any that have only just come, so that they are seen to arrive. */
function layPile(state: TableState, player: number, { zone, card }: Pile): Laid[] {
  const holding = holdingAt(state, { player, zone });
  if (!holding) return [];
  const downward = isHidden(zone) ? holding.cards : holding.cards.toReversed();
  const fresh = ({ arrival }: Piece) => arrival !== undefined && arrival.batch > state.batch - 3;
  const shown = downward.filter((piece, at) => at < 2 || fresh(piece)).slice(0, MOST_IN_FLIGHT);
  return spotsFor(state, shown).map((spot, at) => ({
    spot,
    pose: { ...middle(card), width: card.width, z: MOST_IN_FLIGHT - at },
    faceUp: isPublic(zone) ? !spot.piece.face_down : spot.piece === shownTop(holding),
    piled: true,
  }));
}

function homesOf({ player, spread }: Mat): [string, Pose][] {
  return (spread?.piles ?? []).map(({ zone, card }) => [
    placeKey({ player, zone }),
    { ...middle(card), width: card.width, z: 0 },
  ]);
}

function sittersOf(state: TableState, { near, privy }: Outlook) {
  const players = playersOf(state);
  const first = Math.max(
    0,
    players.findIndex((each) => idOf(each) === near),
  );
  const seen = players.filter(({ zones }) => zones.hand?.cards.some(({ id }) => id !== UNSEEN));
  const omniscient = seen.some((each) => !privy || idOf(each) !== near);
  return [...players.slice(first), ...players.slice(0, first)].map((person) => ({
    player: idOf(person),
    handSeen:
      seen.includes(person) ||
      (privy && idOf(person) === near) ||
      (omniscient && !person.zones.hand?.cards.length),
    stacked: Boolean(person.zones.stack?.cards.length),
  }));
}

export function layOut(state: TableState, size: Size, outlook: Outlook): Scene {
  const seating = seat(sittersOf(state, outlook), size, outlook.watched, outlook.playing);
  const held = attachments(state);
  const rows: Row[] = [];
  const cards: Laid[] = [];
  for (const { player, spread } of seating.mats) {
    if (!spread) continue;
    const fanned = (zone: "hand" | "stack") =>
      spotsFor(state, cardsAt(state, { player, zone }).slice(-MOST_FANNED));
    const field = layField(state, player, spread, held);
    rows.push(...field.rows);
    cards.push(
      ...field.poses.map(([spot, pose]) => lying(spot, pose)),
      ...layStack(fanned("stack"), spread.stack),
      ...(spread.hand ? layHand(fanned("hand"), spread.hand) : []),
      ...spread.piles.flatMap((pile) => layPile(state, player, pile)),
    );
  }
  return {
    ...seating,
    rows,
    cards: new Map(cards.map((laid) => [laid.spot.piece.key, laid])),
    homes: new Map(seating.mats.flatMap(homesOf)),
  };
}
