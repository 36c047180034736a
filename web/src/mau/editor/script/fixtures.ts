/** A small part of the script API, for tests. The browser's tests have the whole of it. */

import type { ScriptApi, Term } from "../../../transport/messages.ts";

const READ_BACK = ["possible", "currplayerid", "output", "addcards", "startcount"];

/** `written` is as in the reference, and `within` is null for a global. */
function terms(within: string | null, scope: Term["scope"], written: string): Term[] {
  return written.split("; ").map((signature) => {
    const [, name = "", list, gives = "void"] = /(\w+)(\(.*\))?(?:: (.+))?$/.exec(signature) ?? [];
    const callable = signature.startsWith("new ") ? "class" : within ? "method" : "function";
    const kind = list ? callable : within ? "field" : "variable";
    const snippet = name + (list ?? "").replace(/\w+/g, (place) => `\${${place}}`);
    const read_back = !within && READ_BACK.includes(name);
    const help = { summary: `About ${name}.`, section: "" };
    return { kind, name, signature, snippet, within, gives, scope, read_back, ...help };
  });
}

export const API: ScriptApi = {
  terms: [
    ...terms(null, "normal", "possible: Set; topcard: CKarte; lastaction: CKarte; stack: List[]"),
    ...terms(null, "normal", "addcards: Integer[]; memory: Map; instance: instance"),
    ...terms(null, "start", "startcount: Integer[]; won: Integer"),
    ...terms(null, "both", "currplayerid: Integer; othercount: Integer[]; output: String"),
    ...terms(null, "both", "println(text); new CKarte(color): CKarte; Constants: Constants"),
    ...terms("Constants", "both", "Constants.RED: Integer"),
    ...terms("instance", "normal", "instance.copyPossible(): Set"),
    ...terms("CKarte", "both", ".color: Integer; .equals(other): Boolean"),
    ...terms(
      "Set",
      "normal",
      ".add(card); .size(): Integer; .removeIf(test); .toArray(): CKarte[]",
    ),
    ...terms("List", "normal", ".get(index): CKarte; .size(): Integer"),
    ...terms("Map", "normal", "memory.put(key, value); memory.get(key): Object"),
  ],
  built_ins: ["Math", "undefined"],
};
