import { useEffect, useState } from "preact/hooks";

/** Undefined until the first answer. It asks again on a return to the page, by Back or by tab. */
export function useFetched<Value>(ask: () => Promise<Value>) {
  const [value, setValue] = useState<Value>();
  const [failure, setFailure] = useState<Error | null>(null);
  useEffect(() => {
    const refresh = async () => {
      try {
        setValue(await ask());
        setFailure(null);
      } catch (caught) {
        setFailure(caught as Error);
      }
    };
    const returned = () => document.hidden || refresh();
    void refresh();
    document.addEventListener("visibilitychange", returned);
    return () => document.removeEventListener("visibilitychange", returned);
  }, []);
  return { value, setValue, failure };
}
