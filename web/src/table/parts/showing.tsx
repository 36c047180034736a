/** Cards shown away from the felt. */

import { useEffect, useState } from "preact/hooks";
import { spokenFace } from "../../cards/naming.ts";
import { Paper } from "../../cards/paper.tsx";
import type { Face, Revealed, Sitter, View } from "../../transport/messages.ts";
import "./showing.css";

/** It does not follow the speed setting: nobody can ask to see these cards again. */
const GLIMPSE_MS = 2800;

export function ShownCard({ face }: { face: Face | null }) {
  return (
    <span class="shown-card" role="img" aria-label={spokenFace(face)}>
      <Paper face={face} />
    </span>
  );
}

export function Glimpse(props: { revealed: Revealed; view: View; sitters: readonly Sitter[] }) {
  const { revealed, view, sitters } = props;
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(true), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, []);
  const zone = view.zones.find(({ id }) => id === revealed.zone);
  const from = sitters[zone?.owner ?? -1]?.name ?? zone?.label;
  return seen ? null : (
    <figure class="glimpse">
      <figcaption>{from ? `Shown: ${from}` : "Shown"}</figcaption>
      <div class="shown">
        {revealed.faces.map((face, at) => (
          <ShownCard key={at} face={face} />
        ))}
      </div>
    </figure>
  );
}
