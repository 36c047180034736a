import { useState } from "preact/hooks";
import type { Failure } from "../transport/request.ts";

/** A form's request: one at a time, with the focus sent to the field that a refusal blames. */
export function useErrand(work: (form: HTMLFormElement) => Promise<void>) {
  const [failure, setFailure] = useState<Failure | null>(null);
  const [busy, setBusy] = useState(false);
  const onSubmit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (busy) return;
    const form = event.target as HTMLFormElement;
    setBusy(true);
    setFailure(null);
    try {
      await work(form);
    } catch (caught) {
      const refusal = caught as Failure;
      setFailure(refusal);
      const blamed = form.elements.namedItem(String(refusal.answer?.field));
      if (blamed instanceof HTMLElement) blamed.focus();
    } finally {
      setBusy(false);
    }
  };
  return { failure, forget: () => setFailure(null), form: { "aria-busy": busy, onSubmit } };
}
