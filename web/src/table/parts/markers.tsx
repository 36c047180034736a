import type { Marker } from "../../transport/messages.ts";
import { markerText } from "../layout/markers.ts";
import type { Box } from "../layout/plan.ts";
import { placedAt } from "./placing.ts";
import "./markers.css";

/** The least amount for each colour of chip, as in a casino. */
const DENOMINATIONS = [
  [500, "purple"],
  [100, "black"],
  [25, "green"],
  [-Infinity, "red"],
] as const;

export function Disc({ label }: { label: string }) {
  return (
    <span class="disc" data-long={label.length > 1}>
      {label}
    </span>
  );
}

export function LyingMarker({ marker, box, owner }: { marker: Marker; box: Box; owner?: string }) {
  const { label, chips } = marker;
  const text = markerText(marker);
  return (
    <div
      class="piece marker"
      style={placedAt(box)}
      role="img"
      aria-label={owner ? `Chips of ${owner}: ${text}` : text}
      data-seat={marker.seat ?? undefined}
    >
      {chips === null ? (
        <Disc label={label} />
      ) : (
        <>
          <span class="chip" data-color={DENOMINATIONS.find(([least]) => chips >= least)?.[1]} />
          {text}
        </>
      )}
    </div>
  );
}
