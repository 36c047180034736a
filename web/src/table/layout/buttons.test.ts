import { describe, expect, test } from "vitest";
import type { OfferView, View, ZoneView } from "../../transport/messages.ts";
import { hand, offer, view, zone } from "../fixtures.ts";
import { reach } from "../reach.ts";
import { confirmable } from "../selection.ts";
import { displayOrder } from "../sorting.ts";
import { buttonsBelow } from "./card-buttons.ts";
import { faults, overlap, plan, THIRTEEN, upTo } from "./fixtures.ts";
import { type Box, onScreen, type Plan } from "./plan.ts";
import { lie } from "./poses.ts";

const FELTS = [
  [1280, 748],
  [390, 792],
  [844, 352],
] as const;
const SHORT = ["Buy", "Sell", "Swap", "Burn"];
const LONG = ["Buy for three coins", "Sell to the bank", "Exchange", "Put out of the game"];
const ROUNDS = 8;
const SEATINGS = ["aroundTable", "bottom", "ring"] as const;

/** A seeded way to choose. */
function chooser(seed: number) {
  let state = seed;
  return <T>(among: readonly T[]): T => {
    state = (state * 48271) % 2147483647;
    return among[state % among.length] as T;
  };
}

function table(players: number, held: number, lying: ZoneView[], rest: Partial<View> = {}): View {
  const hands = upTo(players).map((seat) => hand(seat, seat ? held : THIRTEEN.slice(0, held)));
  return view([...lying, ...hands], { status: "Your turn", ...rest }, players);
}

function onCards(labels: readonly string[], cards: ZoneView["cards"]): OfferView[] {
  return labels.map((label) => offer(label, { button: true, cards: cards.map(({ key }) => key) }));
}

/** Each zone's cards as they would be drawn, with their buttons and what a click on them does. */
function drawn({ pieces, zoom }: Plan, shown: View) {
  return pieces
    .filter((piece) => piece.kind === "zone")
    .flatMap(({ spot, box }) => {
      const rest = { flight: null, turned: false, received: false, playedBy: null };
      const cards = displayOrder(spot.zone, spot.zone.cards).map((card, id) => ({
        ...card,
        ...rest,
        id,
      }));
      const { poses, step } = lie(spot, box, cards);
      const clicks = reach(shown, spot, cards, step * zoom);
      const { width, height } = onScreen(spot);
      return cards.map(({ id, key }) => {
        const { x = NaN, y = NaN } = poses[id] ?? {};
        return {
          key,
          zone: spot.zone.id,
          turn: spot.turn,
          box: { x: x - width / 2, y: y - height / 2, width, height },
          buttons: buttonsBelow(spot, key, { x, y }),
          picks: [...(clicks.cards.get(id) ?? []), ...clicks.zone].filter(
            ({ card }) => card?.id === id,
          ),
        };
      });
    });
}

function bounds(boxes: readonly Box[]) {
  const left = Math.min(...boxes.map(({ x }) => x));
  const right = Math.max(...boxes.map(({ x, width }) => x + width));
  const top = Math.min(...boxes.map(({ y }) => y));
  const foot = Math.max(...boxes.map(({ y, height }) => y + height));
  return { left, right, top, foot, middle: (left + right) / 2 };
}

function boxesOf({ pieces }: Plan, name: RegExp): Box[] {
  return pieces.filter(({ id }) => name.test(id)).map(({ box }) => box);
}

/** Whatever is amiss with the buttons below cards. */
function misplaced(shown: View, width: number, height: number): string[] {
  const planned = plan(shown, width, height);
  const { pieces, zoom } = planned;
  const cards = drawn(planned, shown);
  const others = pieces.filter(({ kind }) => kind !== "zone" && kind !== "rail");
  const solid = [...cards, ...others, ...cards.flatMap((card) => card.buttons)];
  const amiss = cards.flatMap((card, at) => {
    const { key, box, buttons, picks } = card;
    const due = shown.offers.filter((offer) => offer.button && offer.cards?.includes(key));
    if (due.length === 0) return [];
    if (buttons.length !== due.length) return [`${key} lacks buttons`];
    const { left, right, top, foot, middle } = bounds(buttons.map((button) => button.box));
    const drop = top - box.y - box.height;
    const rules = {
      "centred on": Math.abs(middle - box.x - box.width / 2) < 0.5,
      "just below": drop >= 0 && drop < 10,
      "on the felt for": left >= 0 && right * zoom <= width && foot * zoom <= height,
      "large enough for": buttons.every(({ box }) => Math.min(box.width, box.height) * zoom >= 24),
      "clear for": buttons.every((own) =>
        solid.every((it) => it === own || !overlap(own.box, it.box)),
      ),
      "under a whole": cards.slice(at + 1).every((later) => !overlap(box, later.box)),
      "apart from clicks on": picks.every(({ offer }) => !offer.button),
    };
    return Object.entries(rules).flatMap(([rule, kept]) => (kept ? [] : [`not ${rule} ${key}`]));
  });
  return [...faults(planned, width, height), ...amiss];
}

describe.each(FELTS)("on a felt of %i by %i", (width, height) => {
  test("each card that is offered has its buttons centred below it, clear of all else", () => {
    const choose = chooser(width);
    for (const round of upTo(ROUNDS)) {
      const [players, held] = [choose([2, 3, 4, 5, 6]), choose([1, 2, 3, 5, 8])];
      const clubs = THIRTEEN.slice(0, held).map((name) => name.replace("H", "C"));
      const lying = zone("lying", choose([clubs, held]), {
        layout: choose(["pile", "spread", "cascade"] as const),
        owner: choose([null, null, 0, 1]),
        label: choose(["", "Market"]),
        row: 1,
      });
      const bare = table(players, held, [lying], { player_layout: choose(SEATINGS) });
      const { cards } = choose([lying, choose(bare.zones)]);
      const some = choose([cards, cards.slice(-1), cards.filter((_, at) => at % 3 === 0)]);
      const labels = choose([SHORT, LONG]).slice(0, choose([1, 2, 3, 4]));
      const offers = [...onCards(labels, some), offer("play", { cards: [cards[0]?.key ?? ""] })];
      expect([round, ...misplaced({ ...bare, offers }, width, height)]).toEqual([round]);
    }
  });

  test.each([
    [52, SHORT.slice(0, 1)],
    [16, SHORT],
    [10, LONG],
  ])("at a table of four, a hand of %i has room for %j below every card", (count, labels) => {
    const own = hand(
      0,
      upTo(count).map((rank) => `${rank}H`),
    );
    const zones = [zone("stock", 9), own, hand(1, 13), hand(2, 13), hand(3, 13)];
    const shown = view(zones, { status: "Your turn", offers: onCards(labels, own.cards) }, 4);
    expect(misplaced(shown, width, height)).toEqual([]);
  });

  test("side seats' cards stay turned, with their buttons upright below them", () => {
    const offers = onCards(["Steal"], [...hand(1, 4).cards, ...hand(3, 4).cards]);
    const shown = table(4, 4, [], { offers });
    const turns = drawn(plan(shown, width, height), shown).flatMap((card) =>
      card.buttons.map(() => card.turn),
    );
    expect(turns).toEqual([90, 90, 90, 90, -90, -90, -90, -90]);
    expect(misplaced(shown, width, height)).toEqual([]);
  });

  test("the seats of a ring keep their cards while those have buttons", () => {
    const offers = onCards(
      ["Take"],
      [1, 2, 3, 4, 5].flatMap((seat) => hand(seat, 2).cards),
    );
    const shown = table(6, 2, [zone("stock", 9)], { player_layout: "ring", offers });
    const { zoom, pieces } = plan(shown, width, height);
    expect([zoom, ...misplaced(shown, width, height)]).toEqual([1]);
    expect(pieces.filter(({ id }) => id.startsWith("label:hand"))).toEqual([]);
  });

  test("only the zone whose buttons cannot fit leaves them to a chooser", () => {
    const [sea, top] = [zone("sea", 70, { layout: "spread" }), zone("top", ["2C"])];
    const shown = table(2, 3, [sea, top], { offers: onCards(LONG, [...sea.cards, ...top.cards]) });
    const planned = plan(shown, width, height);
    const ways = drawn(planned, shown)
      .filter((card) => !card.zone.startsWith("hand"))
      .map(
        ({ zone, buttons, picks }) => `${zone}: ${buttons.length} below, ${picks.length} to choose`,
      );
    expect([...new Set(ways)]).toEqual(["sea: 0 below, 4 to choose", "top: 4 below, 0 to choose"]);
  });

  test("a seat's buttons stand together at its own plate", () => {
    const choose = chooser(height);
    for (const round of upTo(ROUNDS)) {
      const players = choose([2, 3, 4, 5, 6]);
      const player_layout = choose(["bottom", "bottom", "aroundTable"] as const);
      const seats = choose([[0], [choose(upTo(players))], upTo(players)]);
      const labels = choose([SHORT, LONG]).slice(0, choose([1, 2, 3, 4]));
      const offers = seats.flatMap((area) =>
        labels.map((label) => offer(`${area}/${label}`, { label, area })),
      );
      const planned = plan(
        table(players, 3, [zone("stock", 9)], { player_layout, offers }),
        width,
        height,
      );
      expect([round, ...faults(planned, width, height)]).toEqual([round]);
      for (const seat of seats) {
        const boxes = boxesOf(planned, new RegExp(`^button:${seat}/`));
        const [own, plate] = [
          bounds(boxes),
          bounds(boxesOf(planned, new RegExp(`^plate:${seat}`))),
        ];
        const across = Math.max(own.left - plate.right, plate.left - own.right);
        const down = Math.max(own.top - plate.foot, plate.top - own.foot);
        expect([round, boxes.length]).toEqual([round, labels.length]);
        expect(Math.max(across, down), `round ${round}`).toBeLessThan(45);
        if (player_layout === "bottom") expect(across, `round ${round}`).toBeLessThan(-40);
      }
    }
  });

  test("seats that share the bottom edge keep still as the buttons pass between them", () => {
    const seats = (offers: OfferView[]) =>
      boxesOf(
        plan(table(3, 2, [], { player_layout: "bottom", offers }), width, height),
        /^(plate|zone)/,
      );
    for (const area of upTo(3)) {
      expect(seats([offer("Hit", { area }), offer("Stand", { area })])).toEqual(seats([]));
    }
  });

  test("a zone's buttons wrap below it", () => {
    const offers = SHORT.map((label) => offer(label, { button: true, zone: "stock" }));
    const planned = plan(table(2, 5, [zone("stock", 9)], { offers }), width, Math.max(height, 479));
    const boxes = boxesOf(planned, /^button/);
    const [own, cards] = [bounds(boxes), bounds(boxesOf(planned, /^zone:stock/))];
    expect(own.middle).toBeCloseTo(cards.middle);
    expect(own.top).toBeGreaterThan(cards.foot);
    expect(new Set(boxes.map(({ y }) => y)).size).toBe(2);
  });
});

test("a card that can be selected does not add its button to those that confirm", () => {
  const { cards } = hand(0, THIRTEEN);
  const pass = offer("pass", { cards: cards.map(({ key }) => key), pick: 3 });
  expect(confirmable(table(2, 13, [], { offers: [pass, ...onCards(SHORT, cards)] }))).toEqual([
    pass,
  ]);
});
