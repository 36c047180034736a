/** Warnings of what compiles, but is unlikely to do what its author meant. */

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { isOneSlipFrom } from "../../../lab/reference/search.ts";
import type { Finding, ScriptApi } from "../../../transport/messages.ts";
import { argumentsOf, isCalled, isFirstIn, type Node, Script, START_MARK } from "./reading.ts";

type Slip = { readonly at: Node; readonly message: string } | undefined;

/** What JavaScript's own collections call the things that Java's do. */
const JAVA_NAMES: Readonly<Record<string, readonly string[]>> = {
  length: ["size"],
  push: ["add"],
  has: ["contains", "containsKey"],
  includes: ["contains"],
  delete: ["remove"],
  set: ["put"],
  at: ["get"],
};
const PRINTERS = new Set(["console", "print", "alert", "System"]);
const ALMOST_START_MARK = /^\/[/*]\W*start\W*$/i;

function nearest(name: string, known: readonly string[]): string | undefined {
  const typed = name.toLowerCase();
  return (
    known.find((each) => each.toLowerCase() === typed) ??
    known.find((each) => typed.length > 3 && isOneSlipFrom(each.toLowerCase(), typed))
  );
}

function isAssigned(node: Node): boolean {
  const counted = node.parent?.getChild("ArithOp");
  const stepped =
    counted && counted.to - counted.from === 2 && node.parent?.name !== "BinaryExpression";
  return isFirstIn(node, "AssignmentExpression") || Boolean(stepped);
}

/** Outside strict mode, an assignment or a loop makes a variable that was never declared. */
function isMade(node: Node): boolean {
  const looping = /^For(Of|In)Spec$/.test(node.parent?.name ?? "");
  if (looping) return node.prevSibling?.name === "(";
  return isFirstIn(node, "AssignmentExpression") && node.nextSibling?.name === "Equals";
}

class Proofreader {
  private readonly made = new Set<string>();

  constructor(private readonly script: Script) {
    script.tree.iterate({
      enter: ({ node }) => {
        if (node.name === "VariableName" && isMade(node)) this.made.add(script.spelling(node));
      },
    });
  }

  slipAt(node: Node): Slip {
    const message = this.complaint(node);
    if (message) return { at: node, message };
    return node.name === "CallExpression" ? this.remembering(node) : undefined;
  }

  private complaint(node: Node): string | undefined {
    switch (node.name) {
      case "VariableName":
        return this.script.definitionOf(node) ? undefined : this.global(node);
      case "VariableDefinition":
        return this.hiding(node);
      case "PropertyName":
        return node.parent?.name === "MemberExpression" ? this.member(node) : undefined;
      case "MemberExpression":
        return this.indexing(node);
      case "CompareOp":
        return this.comparison(node);
      case "LineComment":
      case "BlockComment":
        return this.startMark(node);
      default:
        return undefined;
    }
  }

  private global(node: Node): string | undefined {
    const { script } = this;
    const [name, term] = [script.spelling(node), script.termOf(node)];
    if (!term) return this.unknown(node);
    if (!script.has(term)) {
      return script.starts
        ? `A start rule has no \`${name}\`: it runs before the deal. Remove \`//#Start\`, and the rule runs during play.`
        : `Only a start rule has \`${name}\`. To make this one, put \`//#Start\` on its first line.`;
    }
    if (term.kind === "class" && isFirstIn(node, "CallExpression")) {
      return `A card is made with \`new ${name}(…)\`.`;
    }
    let whole = node;
    while (whole.parent && isFirstIn(whole, "MemberExpression")) whole = whole.parent;
    if (term.read_back || !isAssigned(whole)) return undefined;
    const instead = name === "othercount" && !script.starts ? " Use `addcards`." : "";
    return `Changing \`${script.spelling(whole)}\` has no effect on the game.${instead}`;
  }

  private unknown(node: Node): string | undefined {
    const { script } = this;
    const name = script.spelling(node);
    const asked = node.prevSibling?.name === "typeof";
    if (asked || name === "arguments" || script.api.built_ins.includes(name)) return undefined;
    const terms = script.members(null).map((term) => term.name);
    if (this.made.has(name)) {
      const meant = isMade(node) && name.length > 4 && nearest(name, terms);
      return meant
        ? `This makes a new variable, \`${name}\`. Did you mean \`${meant}\`?`
        : undefined;
    }
    if (PRINTERS.has(name)) return `Rules have no \`${name}\`. Use \`println\`.`;
    const own = script.visibleAt(node.from).map((definition) => definition.name);
    const constant = script.members("Constants").find((term) => term.name === name);
    const meant = constant
      ? `Constants.${name}`
      : nearest(name, [...terms, ...own, ...script.api.built_ins]);
    return `\`${name}\` is not defined.${meant ? ` Did you mean \`${meant}\`?` : ""}`;
  }

  /** At the top level, `var` leaves the game's own variable in place. */
  private hiding(node: Node): string | undefined {
    const name = this.script.spelling(node);
    const term = this.script.members(null).find((each) => each.name === name);
    const keyword = node.parent?.firstChild?.name;
    if (!term?.read_back || !this.script.has(term)) return undefined;
    if (keyword !== "let" && keyword !== "const") return undefined;
    return `This makes another \`${name}\`, which the game never sees. Remove \`${keyword}\`.`;
  }

  private member(node: Node): string | undefined {
    const { script } = this;
    const { parent: whole } = node;
    const owner = whole?.firstChild ?? null;
    const [name, type] = [script.spelling(node), script.typeOf(owner)];
    if (!whole || !owner || !type) return undefined;
    const called = isFirstIn(whole, "CallExpression");
    if (type.endsWith("[]")) {
      const instead = { size: "Use `.length`.", get: "Use `[…]`." }[name as "size" | "get"];
      return called && typeof instead === "string" ? `This is an array. ${instead}` : undefined;
    }
    const [term, members] = [script.termOf(node), script.members(type)];
    if (term && isCalled(term) && !called) return `\`${name}\` is a function: write \`${name}()\`.`;
    if (term && !isCalled(term) && called) return `\`${name}\` is not a function: drop the \`()\`.`;
    if (term || members.length === 0 || name in Object.prototype) return undefined;
    const names = members.map((each) => each.name);
    const meant = JAVA_NAMES[name]?.find((each) => names.includes(each)) ?? nearest(name, names);
    const advice = meant ? ` Did you mean \`${meant}\`?` : "";
    return `\`${script.spelling(owner)}\` has no \`${name}\`.${advice}`;
  }

  private indexing(node: Node): string | undefined {
    const indexed = node.getChild("[") && this.script.typeOf(node.firstChild) === "List";
    return indexed ? "A list is not an array. Use `.get(index)`." : undefined;
  }

  private comparison(operator: Node): string | undefined {
    const sides = [operator.prevSibling, operator.nextSibling];
    const [one, other] = sides.map((side) => this.script.typeOf(side));
    if (one !== other || (one !== "CKarte" && one !== "Set")) return undefined;
    const spelt = this.script.spelling(operator);
    return `\`${spelt}\` does not compare what ${one === "Set" ? "sets" : "cards"} are. Use \`.equals(…)\`.`;
  }

  private startMark(comment: Node): string | undefined {
    const { starts, text } = this.script;
    const spelt = this.script.spelling(comment);
    if (starts) return undefined;
    if (START_MARK.test(spelt)) return "`//#Start` counts only as the whole of the first line.";
    const opening = text.slice(0, comment.from).trim() === "";
    return opening && ALMOST_START_MARK.test(spelt)
      ? "The first line of a start rule is `//#Start`."
      : undefined;
  }

  private remembering(call: Node): Slip {
    const { script } = this;
    const [, value = null] = argumentsOf(call);
    const callee = script.termOf(call.firstChild);
    const puts = callee?.within === "Map" && callee.name === "put";
    if (!puts || !value || script.termOf(value)?.name !== "possible") return undefined;
    const message =
      "This is `possible` itself, which may yet change. Remember `instance.copyPossible()`.";
    return { at: value, message };
  }
}

function findingOf(text: string, { at, message }: NonNullable<Slip>): Finding {
  const before = text.slice(0, at.from).split("\n");
  const [marked = ""] = text.slice(at.from, at.to).split("\n", 1);
  const [line, column] = [before.length, [...(before.at(-1) ?? "")].length + 1];
  return { line, column, length: [...marked].length, severity: "warning", code: "slip", message };
}

export function slipsIn(text: string, api: ScriptApi): Finding[] {
  const script = new Script(text, javascriptLanguage.parser.parse(text), api);
  const proofreader = new Proofreader(script);
  const findings: Finding[] = [];
  script.tree.iterate({
    enter({ node }) {
      const slip = proofreader.slipAt(node);
      if (slip) findings.push(findingOf(text, slip));
    },
  });
  return findings;
}
