import type { CreateTokenCommand } from "../../../transport/tabletop-messages.ts";
import { known, lookUp, type Relation } from "../../cards/index.ts";
import type { Spot } from "../../state/spots.ts";
import { identityOf } from "../../state/state.ts";
import { commands, type Entries, plays, type Scope } from "../scope.ts";
import { type Actions, askCount } from "./action.ts";
import { ANYWHERE, infoOf, pileFor, rowFor } from "./moves.ts";

export const MOST_AT_ONCE = 99;

/** The database fills in whatever `given` leaves out. */
export async function token(
  name: string,
  given: Partial<CreateTokenCommand> = {},
): Promise<CreateTokenCommand> {
  const info = await lookUp(name);
  const pt = given.pt ?? info?.properties.pt ?? "";
  const y = given.face_down || (!info && pt) ? 0 : rowFor(info);
  const card_name = info?.name ?? name;
  return {
    type: "CREATE_TOKEN",
    zone: "table",
    card_name,
    pt,
    x: ANYWHERE,
    y,
    destroy_on_zone_change: true,
    ...given,
  };
}

export function createTokens(scope: Scope, command: CreateTokenCommand, count: number) {
  if (command.target_card_id === undefined) scope.change({ lastToken: command });
  return scope.act(scope.player, Array(count).fill(command));
}

async function createRelated(scope: Scope, source: Spot, relation: Relation, count: number) {
  const { name, mode, persistent, faceDown } = relation;
  const transforms = mode === "transform";
  const link: Partial<CreateTokenCommand> = {
    target_zone: source.zone,
    target_card_id: source.id,
    target_mode: transforms ? "TRANSFORM_INTO" : "ATTACH_TO",
    ...(transforms && { zone: source.zone, annotation: source.piece.annotation }),
  };
  const linked = mode !== "create" && canLink(scope, source, relation);
  const command = await token(name, {
    destroy_on_zone_change: !persistent,
    face_down: faceDown,
    ...(linked && link),
  });
  return createTokens(
    { ...scope, player: linked ? source.player : scope.player },
    command,
    linked ? 1 : count,
  );
}

function canLink(scope: Scope, { player, zone }: Spot, { mode }: Relation): boolean {
  return (
    commands(scope, player) && (zone === "table" || (zone === "stack" && mode === "transform"))
  );
}

function relations(scope: Scope, card: Spot): readonly Relation[] {
  const name = identityOf(card.piece)?.name;
  const all = name ? (known(name)?.related ?? []) : [];
  return all.filter((each) => each.mode !== "transform" || canLink(scope, card, each));
}

function begin(scope: Scope, card: Spot, relation: Relation): unknown {
  const create = (count: number) => createRelated(scope, card, relation, count);
  if (!relation.ask) return create(Math.min(relation.count, MOST_AT_ONCE));
  const question = { title: `Create ${relation.name}`, label: "Number of tokens", verb: "Create" };
  return askCount(scope, { ...question, first: relation.count, max: MOST_AT_ONCE }, create);
}

function wording({ name, mode, ask, count }: Relation): string {
  if (mode === "transform") return `Transform into ${name}`;
  if (mode === "attach") return `Create ${name} and attach to it`;
  return ask ? `Create some ${name}…` : `Create ${count > 1 ? `${count} × ` : ""}${name}`;
}

export function relatedEntries(scope: Scope): Entries {
  const [card] = scope.cards;
  if (!card || !plays(scope)) return [];
  return relations(scope, card).map((each) => ({
    label: wording(each),
    run: () => begin(scope, card, each),
  }));
}

/** A card's only relation is always meant; of several, those that need nothing more decided. */
function allOf(scope: Scope, card: Spot): readonly Relation[] {
  const all = relations(scope, card).filter(({ exclude }) => !exclude);
  return all.length === 1 ? all : all.filter(({ mode, ask }) => mode === "create" && !ask);
}

const transformations = (scope: Scope) =>
  scope.cards.flatMap((card) => {
    const relation = relations(scope, card).find(({ mode }) => mode === "transform");
    return relation ? [{ card, relation }] : [];
  });

const named = (scope: Scope) =>
  scope.cards.filter(({ piece }) => !piece.face_down && identityOf(piece));

async function copyOf(card: Spot): Promise<CreateTokenCommand> {
  const { name = "", provider_id } = identityOf(card.piece) ?? {};
  const { color, pt, annotation, y } = card.piece;
  const state =
    card.zone === "table" ? { color, pt, annotation, y } : { y: rowFor(await infoOf(card)) };
  return token(name, { card_provider_id: provider_id, x: pileFor(state.y), ...state });
}

export const TOKENS = {
  token: {
    label: "Create a token…",
    keys: ["Ctrl+T", "Alt+T"],
    when: plays,
    run: (scope) => scope.change({ dialog: { tokenFor: scope.player } }),
  },
  repeatToken: {
    label: "Create another token",
    keys: ["Ctrl+G"],
    when: (scope) => plays(scope) && scope.desk.lastToken !== null,
    run: (scope) => scope.desk.lastToken && createTokens(scope, scope.desk.lastToken, 1),
  },
  createAll: {
    label: "Create all related tokens",
    keys: ["Ctrl+Shift+T", "Alt+Shift+T"],
    when: (scope) => plays(scope) && scope.cards.some((card) => allOf(scope, card).length > 0),
    run: async (scope) => {
      for (const card of scope.cards) {
        for (const relation of allOf(scope, card)) await begin(scope, card, relation);
      }
    },
  },
  transform: {
    label: "Transform",
    keys: ["Alt+Shift+F"],
    when: (scope) => transformations(scope).length > 0,
    run: (scope) =>
      Promise.all(
        transformations(scope).map(({ card, relation }) => createRelated(scope, card, relation, 1)),
      ),
  },
  clone: {
    label: "Clone",
    keys: ["Ctrl+J"],
    when: (scope) => plays(scope) && named(scope).length > 0,
    run: async (scope) => scope.act(scope.player, await Promise.all(named(scope).map(copyOf))),
  },
} satisfies Actions;
