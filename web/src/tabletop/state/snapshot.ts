import type { GameStateChanged, Player, Zone } from "../../transport/tabletop-messages.ts";
import { unseenCards } from "./changing.ts";
import { type Holding, type Person, personOf, type TableState } from "./state.ts";

/** Within one game, cards keep their keys and what is known of them, so nothing jumps. */
export function takeSnapshot(state: TableState, snapshot: GameStateChanged): TableState {
  const sameGame = state.started && snapshot.game_started;
  let { nextKey } = state;

  const holding = ({ card_list, card_count, ...zone }: Zone, old?: Holding): Holding => {
    if (card_list.length === card_count) {
      const before = new Map(old?.cards.map((card) => [card.id, card]));
      const cards = card_list.map((card) => {
        const { key = nextKey++, known } = before.get(card.id) ?? {};
        return { ...card, key, known };
      });
      return { ...zone, cards };
    }
    if (old?.cards.length === card_count) return { ...old, ...zone };
    nextKey += card_count;
    return { ...zone, cards: unseenCards(nextKey - card_count, card_count) };
  };

  const person = ({ properties, zone_list, counter_list, arrow_list }: Player): Person => {
    const old = sameGame ? personOf(state, properties.player_id) : undefined;
    const zones = zone_list.map((zone) => [zone.name, holding(zone, old?.zones[zone.name])]);
    return {
      properties,
      zones: Object.fromEntries(zones),
      counters: counter_list,
      arrows: arrow_list,
    };
  };

  const people = snapshot.player_list.map(person);
  return {
    ...state,
    ...(sameGame ? {} : { origin: snapshot, reveals: [], roll: null }),
    reversed: snapshot.reversed,
    people,
    nextKey,
    started: snapshot.game_started,
    activePlayer: snapshot.active_player_id,
    phase: snapshot.active_phase,
  };
}
