import { useState } from "preact/hooks";
import type { OfferView, Slider } from "../../transport/messages.ts";
import { type Controls, isAdvised } from "../choosing.ts";
import type { Box, Grid } from "../layout/plan.ts";
import { placedAt } from "./placing.ts";
import { Words } from "./words.tsx";
import "./sheets.css";

function Amount(props: { offer: OfferView; slider: Slider; controls: Controls }) {
  const { offer, slider, controls } = props;
  const { advice } = controls;
  const advised = isAdvised(advice, offer) ? Number(advice?.value) : null;
  const [slid, slide] = useState<number | null>(null);
  const value = slid ?? advised ?? slider.low;
  return (
    <div class="amount">
      <input
        type="range"
        aria-label={offer.label}
        data-control="slider"
        min={Math.min(slider.low, slider.high)}
        max={Math.max(slider.low, slider.high)}
        step={Math.abs(slider.step)}
        value={value}
        onInput={(event) => slide(event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        class="button"
        data-control="value"
        data-advised={value === advised}
        aria-label={`${offer.label} ${value}`}
        onClick={(event) => controls.take([{ offer, card: null, value }], event.currentTarget)}
      >
        {value}
      </button>
    </div>
  );
}

export function Values({ grid, box, controls }: { grid: Grid; box: Box; controls: Controls }) {
  const { offer, title, titled, columns, folded, cells, cellHeight } = grid;
  const { advice, take } = controls;
  const half = `repeat(${columns}, minmax(0, 1fr))`;
  const gridTemplateColumns = folded ? `${half} 4px ${half}` : half;
  return (
    <fieldset class="piece sheet values" style={placedAt(box)} aria-label={title}>
      {titled && (
        <p class="sheet-title" aria-hidden="true">
          <Words text={title} />
        </p>
      )}
      <div class="cells" style={{ gridTemplateColumns, gridAutoRows: `${cellHeight}px` }}>
        {offer.values?.map(({ value, label, enabled, span }, at) => (
          <button
            key={at}
            type="button"
            class="cell"
            style={{ gridColumn: `${cells[at]?.[0]} / span ${span}`, gridRow: `${cells[at]?.[1]}` }}
            disabled={!enabled}
            data-control={enabled ? "value" : undefined}
            data-action={offer.action}
            data-advised={isAdvised(advice, offer) && advice?.value === value}
            onClick={(event) => take([{ offer, card: null, value }], event.currentTarget)}
          >
            <Words text={label} />
          </button>
        ))}
      </div>
      {offer.slider && <Amount offer={offer} slider={offer.slider} controls={controls} />}
    </fieldset>
  );
}
