import { useRef, useState } from "preact/hooks";

export interface Errand {
  readonly busy: boolean;
  readonly failure: Error | null;
  /** Does nothing while other work is under way. Resolves to whether the work succeeded. */
  run(work: () => Promise<unknown>): Promise<boolean>;
  forget(): void;
}

/** One piece of work at a time, and why the last one failed. */
export function useErrand(): Errand {
  const [state, setState] = useState({ busy: false, failure: null as Error | null });
  const working = useRef(false);
  const run = async (work: () => Promise<unknown>) => {
    if (working.current) return false;
    working.current = true;
    setState({ busy: true, failure: null });
    const failure = await work().then(
      () => null,
      (caught: Error) => caught,
    );
    working.current = false;
    setState({ busy: false, failure });
    return failure === null;
  };
  return { ...state, run, forget: () => setState({ busy: working.current, failure: null }) };
}
