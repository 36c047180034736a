/** How far apart the cards of a column lie. */

/** In card widths: how much of a covered card shows, given room, and how little of a back may. */
const STRIP = { face: 0.52, back: 0.14, tightBack: 0.06 };

/**
 * The strips of a face and of a back that keep the covered cards within `room`. Backs, which say
 * nothing, close up before faces do.
 */
export function strips(
  covered: readonly { readonly face: unknown }[],
  cardWidth: number,
  room: number,
  looseFace = STRIP.face * cardWidth,
): { face: number; back: number } {
  const faces = covered.filter((card) => card.face).length;
  const backs = covered.length - faces;
  const spare = backs > 0 ? (room - faces * looseFace) / backs : 0;
  const back = Math.max(STRIP.tightBack * cardWidth, Math.min(STRIP.back * cardWidth, spare));
  const wanted = faces * looseFace + backs * back;
  const squeeze = wanted > room ? room / wanted : 1;
  return { face: looseFace * squeeze, back: back * squeeze };
}
