/** The shape of an action, and the pieces from which many are made. */

import type { Command } from "../../../transport/tabletop-messages.ts";
import type { Spot } from "../../state/spots.ts";
import { idOf, nameOf, playersOf } from "../../state/state.ts";
import { commands, type Entries, type Scope } from "../scope.ts";

export interface Action {
  readonly label: string;
  /** Its wording within a submenu that already says the rest. */
  readonly brief?: string;
  /** By default. Where the first is one that browsers keep for themselves, the second is not. */
  readonly keys?: readonly string[];
  readonly swatch?: string;
  readonly when: (scope: Scope) => boolean;
  readonly checked?: (scope: Scope) => boolean;
  readonly run?: (scope: Scope) => unknown;
  /** In place of `run`, for an action that needs something chosen: a submenu. */
  readonly choices?: (scope: Scope) => Entries;
}

export type Actions = Readonly<Record<string, Action>>;

export const always = () => true;

export function sends(...list: Command[]) {
  return (scope: Scope) => scope.act(scope.player, list);
}

interface Count {
  readonly title: string;
  readonly verb: string;
  readonly label?: string;
  readonly first?: number;
  readonly min?: number;
  readonly max?: number;
}

/** It suggests the last answer to the same question. */
export function askCount(scope: Scope, count: Count, then: (count: number) => unknown): void {
  const { title, verb, label = "Number of cards", first = 1, min = 1, max = 10_000 } = count;
  const answer = ([text]: readonly string[]) => {
    scope.change(({ numbers }) => ({ numbers: { ...numbers, [title]: Number(text) } }));
    then(Number(text));
  };
  const fields = [{ label, value: scope.desk.numbers[title] ?? first, min, max }];
  scope.change({ dialog: { title, verb, fields, answer } });
}

export function eachRival(scope: Scope, run: (player: number) => unknown): Entries {
  return playersOf(scope.state)
    .filter((each) => idOf(each) !== scope.player && !each.properties.conceded)
    .map((each) => ({ label: nameOf(scope.state, idOf(each)), run: () => run(idOf(each)) }));
}

/** Undefined is everyone. */
export function audiences(scope: Scope, run: (player: number | undefined) => unknown): Entries {
  return [{ label: "Everyone", run: () => run(undefined) }, null, ...eachRival(scope, run)];
}

/** The selected cards on a table over which the viewer has a say. */
export function permanents(scope: Scope): Spot[] {
  return scope.cards.filter(({ player, zone }) => zone === "table" && commands(scope, player));
}

export const onTable = (scope: Scope) => permanents(scope).length > 0;

/** Each card's commands go as its own player, since a judge may have selected several players'. */
export async function forEach(
  scope: Scope,
  cards: readonly Spot[],
  make: (card: Spot) => Command | Command[],
): Promise<void> {
  for (const player of new Set(cards.map((card) => card.player))) {
    await scope.act(player, cards.filter((card) => card.player === player).flatMap(make));
  }
}
