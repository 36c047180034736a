/** Cards in the player's hand, from the press to the drop: which go along, and what comes of it. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../transport/messages.ts";
import type { Controls } from "./choosing.ts";
import { drag } from "./drag.ts";
import { aimedAt } from "./dropping.ts";
import { CARD_RATIO, contains, type Point } from "./layout/plan.ts";
import type { LaidCard } from "./parts/card.tsx";
import type { LaidZone } from "./parts/zone.tsx";
import type { Picture } from "./picture.ts";
import { confirmable, confirmed, destinations, obviousSet, type Selection } from "./selection.ts";

/** A card dragged this many of its widths up or down is played, even if it is still over its zone. */
const FLICK = 0.7;
const NOT_THERE = "That cannot go there.";

interface Load {
  /** What the player took hold of, and the cards that come with it. */
  readonly held: Selection;
  readonly keys: readonly string[];
  /** After the drop, the cards stay where they are until the table's answer moves them on. */
  readonly dropped?: { readonly on: Picture["cards"]; readonly letGo: () => void };
}

interface Surroundings {
  readonly stage: RefObject<HTMLElement | null>;
  readonly picture: Picture;
  readonly zones: readonly LaidZone[];
  readonly zoom: number;
  readonly controls: Controls;
}

function loadOf(view: View, selection: Selection, laid: LaidCard, from: LaidZone): Load {
  const key = laid.card.key ?? "";
  // A card with no move is lifted with all that lies on it, and finds nowhere to go.
  if (laid.picks.length === 0) {
    const above = from.cards.slice(from.cards.indexOf(laid.card));
    return { held: [], keys: above.map((card) => card.key ?? "") };
  }
  const held = selection.includes(key) ? selection : (obviousSet(view, key) ?? [key]);
  return { held, keys: [...destinations(view, held).values()][0]?.keys ?? held };
}

export function useCarrying({ stage, picture, zones, zoom, controls }: Surroundings) {
  const { offering, selection } = controls;
  const [load, setLoad] = useState<Load | null>(null);
  // By the time of a drop, the question may be another than when the card was lifted.
  const present = useRef(controls);
  present.current = controls;
  useLayoutEffect(() => {
    if (!load?.dropped || (!offering && picture.cards === load.dropped.on)) return;
    load.dropped.letGo();
    setLoad(null);
  });

  const press = (laid: LaidCard, event: PointerEvent) => {
    const from = zones.find(({ spot }) => spot.zone.id === laid.zone);
    if (!offering || !from) return;
    const lifted = loadOf(offering, selection, laid, from);
    const { held, keys } = lifted;
    const goals = destinations(offering, held);
    const element = event.currentTarget as HTMLElement;

    const drop = (at: Point) => {
      const { take, explain, question } = present.current;
      if (!stage.current || question !== controls.question) return;
      const corner = stage.current.getBoundingClientRect();
      const pointer = { x: (at.x - corner.x) / zoom, y: (at.y - corner.y) / zoom };
      const [dx, dy] = [(at.x - event.clientX) / zoom, (at.y - event.clientY) / zoom];
      const [width, height] = [laid.width, laid.width * CARD_RATIO];
      const [x, y] = [laid.pose.x + dx - width / 2, laid.pose.y + dy - height / 2];
      const landings = zones.map(({ spot, box }) => ({ zone: spot.zone, box }));
      const aim = aimedAt(landings, { x, y, width, height }, pointer, (zone) => goals.has(zone));
      const goal = goals.get(aim?.id ?? "");
      if (goal) return take([goal], element);
      if (goals.size > 0 || laid.picks.length === 0) {
        const reason = aim?.why || (laid.loose ? NOT_THERE : "");
        return aim && aim.id !== laid.zone && reason ? explain(reason, element) : undefined;
      }
      if (contains(from.box, pointer) && Math.abs(dy) <= FLICK * width) return;
      const whole = confirmable(offering).flatMap((offer) => confirmed(offer, held) ?? []);
      if (whole.length === 1) take(whole, element);
      else if (held !== selection) take(laid.picks, element);
    };
    const carried = zones
      .flatMap((zone) => zone.cards)
      .filter(({ key }) => keys.includes(key ?? ""))
      .flatMap(({ id }) => document.getElementById(`card-${id}`) ?? []);
    drag(event, {
      carried,
      zoom,
      onLift: () => setLoad(lifted),
      onDrop(at, letGo) {
        if (at) drop(at);
        setLoad({ ...lifted, dropped: { on: picture.cards, letGo } });
      },
    });
  };

  return { held: load?.held ?? null, carried: load?.keys ?? [], press };
}
