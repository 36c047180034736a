/** What an action can see and do. */

import type {
  Command,
  CreateTokenCommand,
  DumpedZone,
  Reply,
} from "../../transport/tabletop-messages.ts";
import { type Spot, spotsOf } from "../state/spots.ts";
import { type Place, personOf, samePlace, type TableState } from "../state/state.ts";
import type { Point, Pose } from "./layout/geometry.ts";

/** A zone that the viewer has opened in a window. */
export interface View extends Place {
  /** Of a hidden zone: how many were asked for (-1 for all), from which end, and the answer. */
  readonly look?: {
    readonly count: number;
    readonly fromBottom: boolean;
    readonly dump: DumpedZone;
  };
  readonly shuffles?: boolean;
}

export interface Entry {
  readonly label: string;
  /** The action whose key to show. */
  readonly action?: string;
  readonly checked?: boolean;
  readonly swatch?: string;
  readonly run?: () => void;
  readonly entries?: Entries;
}

/** Null divides them. */
export type Entries = readonly (Entry | null)[];

export interface Field {
  readonly label: string;
  readonly value: string | number;
  readonly kind?: "lines" | "colour";
  readonly min?: number;
  readonly max?: number;
}

export interface Question {
  readonly title: string;
  readonly text?: string;
  readonly fields?: readonly Field[];
  readonly verb: string;
  readonly answer: (values: readonly string[]) => void;
}

/** What this viewer has open or in hand, which is no part of the game. */
export interface Desk {
  /** A card drops out of it on leaving the zone where it was selected. */
  readonly selection: readonly Spot[];
  readonly views: readonly View[];
  readonly closedReveals: readonly number[];
  readonly menu: {
    readonly at: Point;
    readonly title: string;
    readonly untitled?: boolean;
    readonly card?: Spot;
    readonly entries: Entries;
  } | null;
  readonly dialog: Question | { readonly tokenFor: number } | "keys" | "settings" | null;
  /** Cards that wait for the next click to name their target. */
  readonly aim: { readonly kind: "attach" | "arrow"; readonly cards: readonly Spot[] } | null;
  readonly notice: { readonly text: string } | null;
  /** Where cards were let go, until the server has answered. */
  readonly landing: ReadonlyMap<number, Pose>;
  readonly lastToken: CreateTokenCommand | null;
  /** The last answer to each question for a number, by its title. */
  readonly numbers: Readonly<Record<string, number>>;
  readonly actingAs: number | null;
  readonly watched: number | null;
  readonly logOpen: boolean;
}

export interface Scope {
  readonly state: TableState;
  readonly desk: Desk;
  /** Null in a replay and for a visitor. */
  readonly you: number | null;
  readonly host: boolean;
  readonly judge: boolean;
  /** The player whose zones and counters are meant. The viewer may have no say over them. */
  readonly player: number;
  readonly cards: readonly Spot[];
  change(update: Partial<Desk> | ((desk: Desk) => Partial<Desk>)): void;
  /** Runs the commands in order as that player, and tells the viewer of any refusal. */
  act(player: number, commands: readonly Command[]): Promise<readonly Reply[]>;
}

export function commands(scope: Scope, player = scope.player): boolean {
  return scope.you !== null && (scope.judge || scope.you === player);
}

/** Whether the viewer can act for a player who is in the game. */
export function plays(scope: Scope, player = scope.player): boolean {
  return commands(scope, player) && personOf(scope.state, player)?.zones.deck !== undefined;
}

/** As whom the viewer would move a card from there, if they can. */
export function moverFor(scope: Scope, place: Place): number | null {
  const { you, state } = scope;
  if (commands(scope, place.player)) return place.player;
  const lent = state.reveals.some(
    (each) => samePlace(each, place) && each.writable && (each.recipient ?? you) === you,
  );
  return lent && you !== null && plays(scope, you) ? you : null;
}

/** Those that are still in the same zone, as they are now. */
export function refreshed(state: TableState, spots: readonly Spot[]): Spot[] {
  return spots.flatMap((old) => {
    const now = spotsOf(state).get(old.piece.key);
    return now && samePlace(now, old) ? [now] : [];
  });
}

export function tell(scope: Pick<Scope, "change">, text: string): void {
  scope.change({ notice: { text } });
}
