/** Lists and rules from the server. An answer to a question that has since changed is dropped. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Failure } from "../../transport/request.ts";
import {
  type HouseRule,
  type Listing,
  listBundled,
  listLocal,
  listMine,
  matching,
  readRule,
  reloadLocal,
  searchLibrary,
} from "./rules.ts";

export type Shelf = "Bundled" | "Local" | "Library" | "My rules";

const TYPING_MS = 200;
const WHOLE = { Bundled: listBundled, Local: listLocal, "My rules": listMine };

export function shelfOf(reference: string | null): Shelf {
  if (reference?.startsWith("library:")) return "Library";
  return reference?.startsWith("local:") ? "Local" : "Bundled";
}

interface Answered<Value> {
  readonly subject: string;
  readonly value?: Value | undefined;
  readonly failure?: Failure;
  readonly busy?: boolean;
}

/** While it is asked again, the last answer about the same `subject` stays. */
function useAnswer<Value>(subject: string) {
  const [state, setState] = useState<Answered<Value>>({ subject, busy: true });
  const latest = useRef(0);
  const ask = async (question: () => Promise<Value>, keepOnFailure = false) => {
    const turn = ++latest.current;
    const kept = (old: Answered<Value>) => (old.subject === subject ? old.value : undefined);
    setState((old) => ({ subject, value: kept(old), busy: true }));
    try {
      const value = await question();
      if (turn === latest.current) setState({ subject, value });
    } catch (caught) {
      if (turn !== latest.current) return;
      const failure = caught as Failure;
      setState((old) => ({ subject, value: keepOnFailure ? kept(old) : undefined, failure }));
    }
  };
  const current: Answered<Value> = state.subject === subject ? state : { subject, busy: true };
  return { ...current, ask };
}

/** A change of `revision` fetches it again. */
export function useRule(reference: string, revision: unknown = null) {
  const { value: rule, failure, ask } = useAnswer<HouseRule>(reference);
  const retry = () => void ask(() => readRule(reference));
  useEffect(retry, [reference, revision]);
  return { rule, failure, retry };
}

/** The library searches itself, a page at a time. The other shelves come whole. */
export function useListing(shelf: Shelf, query: string, revision: unknown) {
  const { value, failure, busy = false, ask } = useAnswer<Listing & { asked?: string }>(shelf);
  const asked = shelf === "Library" ? query.trim() : "";
  const search = async () => ({ ...(await searchLibrary(asked)), asked });
  const retry = () => void ask(shelf === "Library" ? search : WHOLE[shelf]);
  useEffect(() => {
    const timer = setTimeout(retry, asked && value ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [shelf, asked, revision]);
  const more = async () => {
    const next = await searchLibrary(asked, value?.more ?? "");
    return { ...next, asked, rules: [...(value?.rules ?? []), ...next.rules] };
  };
  const stale = value !== undefined && (value.asked ?? "") !== asked;
  return {
    rules: shelf === "Library" ? value?.rules : value && matching(value.rules, query),
    trouble: value?.trouble,
    failure,
    busy: busy || stale,
    retry,
    showMore: value?.more && !stale ? () => ask(more, true) : null,
    reload: () => ask(reloadLocal, true),
  };
}
