import { useRef, useState } from "preact/hooks";
import { Failure } from "../transport/request.ts";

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

/** The name of the field that the server blames for a refusal, if it blames one. */
export function blamedField(failure: Error | null): string | null {
  const field = failure instanceof Failure && failure.answer.field;
  return field ? String(field) : null;
}

/** A form's errand. After a refusal, the focus goes to the field that is to blame. */
export function useSubmission(work: (form: HTMLFormElement) => Promise<void>) {
  const { busy, failure, run, forget } = useErrand();
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const blame = (refusal: Error) => {
      const blamed = form.elements.namedItem(blamedField(refusal) ?? "");
      if (blamed instanceof HTMLElement) blamed.focus();
      throw refusal;
    };
    void run(() => work(form).catch(blame));
  };
  return { failure, forget, form: { "aria-busy": busy, onSubmit } };
}
