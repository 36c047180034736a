import { useEffect, useState } from "preact/hooks";
import type { View } from "../transport/messages.ts";

type House = typeof import("../mau/table/house.tsx");

const RETRY_MS = 3000;

/** The parts for a game with house rules, once they have loaded. No other game needs them. */
export function useHouse(view: View | undefined): House | null {
  const [house, setHouse] = useState<House | null>(null);
  const [failures, setFailures] = useState(0);
  const wanted = Boolean(view?.house_rules);
  useEffect(() => {
    if (!wanted) return;
    const retry = () => setTimeout(setFailures, RETRY_MS, failures + 1);
    import("../mau/table/house.tsx").then(setHouse, retry);
  }, [wanted, failures]);
  return house;
}
