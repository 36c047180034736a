/** What a script's names stand for: its own variables, or the API's terms and their types. */

import type { syntaxTree } from "@codemirror/language";
import type { ScriptApi, Term } from "../../../transport/messages.ts";

type Tree = ReturnType<typeof syntaxTree>;
export type Node = Tree["topNode"];

/** One of the script's own names, which can be used between `from` and `to`. */
export interface Definition {
  readonly name: string;
  readonly node: Node;
  readonly from: number;
  readonly to: number;
}

const FUNCTIONS = /^(Script|Function(Declaration|Expression)|ArrowFunction|MethodDeclaration)$/;
const BLOCKS = /^(Block|ForStatement|CatchClause|SwitchBody)$/;
const VISITING = /^(forEach|removeIf|filter|map|some|every|find|findLast|findIndex)$/;
/** Variables may be defined by one another in a circle. */
const DEEPEST = 16;

export const START_MARK = /^\s*\/\/\s*#\s*start\s*$/i;

/** As the engine decides it. */
function isStartRule(text: string): boolean {
  return START_MARK.test(text.trimStart().split("\n", 1)[0] ?? "");
}

export function argumentsOf(call: Node): Node[] {
  return call.getChild("ArgList")?.getChildren("Expression") ?? [];
}

export function isFirstIn(node: Node, ...parents: string[]): boolean {
  return parents.includes(node.parent?.name ?? "") && node.parent?.from === node.from;
}

function elementOf(type: string | null): string | null {
  if (type?.endsWith("[]")) return type.slice(0, -2);
  return type === "Set" || type === "List" ? "CKarte" : null;
}

function isDefining(node: Node): boolean {
  const shorthand = node.parent?.name === "PatternProperty" && node.nextSibling?.name !== ":";
  return node.name === "VariableDefinition" || (node.name === "PropertyName" && shorthand);
}

function scopeOf(defining: Node): Node {
  const declared = /^(Function|Class)Declaration$/.test(defining.parent?.name ?? "");
  let hoisted = declared;
  let node = (declared ? defining.parent?.parent : defining.parent) ?? defining;
  while (node.parent && !FUNCTIONS.test(node.name) && (hoisted || !BLOCKS.test(node.name))) {
    hoisted ||= node.getChild("var") !== null;
    node = node.parent;
  }
  return node;
}

export class Script {
  readonly starts: boolean;
  readonly definitions: Definition[] = [];

  constructor(
    readonly text: string,
    readonly tree: Tree,
    readonly api: ScriptApi,
  ) {
    this.starts = isStartRule(text);
    tree.iterate({
      enter: ({ node }) => {
        if (!isDefining(node)) return;
        const scope = scopeOf(node);
        const to = scope.parent ? scope.to : text.length;
        this.definitions.push({ name: this.spelling(node), node, from: scope.from, to });
      },
    });
  }

  spelling({ from, to }: Node): string {
    return this.text.slice(from, to);
  }

  /** With no type, the globals. */
  members(type: string | null): Term[] {
    return this.api.terms.filter(({ within }) => within === type);
  }

  has({ scope }: Term): boolean {
    return scope !== (this.starts ? "normal" : "start");
  }

  /** The innermost first. */
  visibleAt(position: number): Definition[] {
    const visible = this.definitions.filter(({ from, to }) => from <= position && position <= to);
    return visible.sort((a, b) => b.from - a.from);
  }

  definitionOf(variable: Node): Definition | undefined {
    const name = this.spelling(variable);
    return this.visibleAt(variable.from).find((each) => each.name === name);
  }

  /** The term that a variable, a property's name or a whole `a.b` stands for. */
  termOf(node: Node | null, depth = 0): Term | undefined {
    if (node?.name === "MemberExpression") return this.termOf(node.getChild("PropertyName"), depth);
    if (!node) return undefined;
    const named = ({ name }: Term) => name === this.spelling(node);
    if (node.name === "VariableName") {
      return this.definitionOf(node) ? undefined : this.members(null).find(named);
    }
    const owner = node.name === "PropertyName" && node.parent?.name === "MemberExpression";
    const type = owner && this.typeOf(node.parent?.firstChild ?? null, depth);
    return type ? this.members(type).find(named) : undefined;
  }

  /** Null unless it plainly comes from the API. */
  typeOf(node: Node | null, depth = 0): string | null {
    if (!node || depth > DEEPEST) return null;
    const deeper = depth + 1;
    const given = (term: Term | undefined, called: boolean) =>
      term && isCalled(term) === called && term.gives !== "Object" ? term.gives : null;
    switch (node.name) {
      case "VariableName": {
        const own = this.definitionOf(node);
        return own ? this.typeOfDefined(own.node, deeper) : given(this.termOf(node), false);
      }
      case "MemberExpression": {
        if (!node.getChild("[")) return given(this.termOf(node, deeper), false);
        const type = this.typeOf(node.firstChild, deeper);
        return type?.endsWith("[]") ? elementOf(type) : null;
      }
      case "CallExpression":
        return given(this.termOf(node.firstChild, deeper), true);
      case "NewExpression":
        return given(this.termOf(node.getChild("VariableName"), deeper), true);
      case "ParenthesizedExpression":
        return this.typeOf(node.getChild("Expression"), deeper);
      default:
        return null;
    }
  }

  private typeOfDefined(defining: Node, depth: number): string | null {
    const { parent, nextSibling, prevSibling } = defining;
    if (parent?.name === "VariableDeclaration" && nextSibling?.name === "Equals") {
      return this.typeOf(nextSibling.nextSibling, depth);
    }
    if (parent?.name === "ForOfSpec") {
      return elementOf(this.typeOf(parent.getChild("of")?.nextSibling ?? null, depth));
    }
    if (parent?.name !== "ParamList" || prevSibling?.name === ",") return null;
    const list = parent.parent?.parent;
    const method = list?.name === "ArgList" ? list.prevSibling?.getChild("PropertyName") : null;
    if (!method || !VISITING.test(this.spelling(method))) return null;
    return elementOf(this.typeOf(method.parent?.firstChild ?? null, depth));
  }
}

export function isCalled({ kind }: Term): boolean {
  return kind === "function" || kind === "method" || kind === "class";
}
