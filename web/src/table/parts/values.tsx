import { useEffect, useState } from "preact/hooks";
import type { OfferView, Slider } from "../../transport/messages.ts";
import { type Controls, isAdvised } from "../choosing.ts";
import type { Box, Grid } from "../layout/plan.ts";
import { placedAt } from "./placing.ts";
import { Words } from "./words.tsx";
import "./sheets.css";

interface AmountProps {
  readonly offer: OfferView;
  readonly slider: Slider;
  readonly value: number;
  readonly advised: boolean;
  readonly onSlide: (value: number) => void;
  readonly take: Controls["take"];
}

function Amount({ offer, slider, value, advised, onSlide, take }: AmountProps) {
  return (
    <div class="amount">
      <input
        type="range"
        aria-label={offer.label}
        data-control={slider.low === slider.high ? undefined : "slider"}
        disabled={slider.low === slider.high}
        min={Math.min(slider.low, slider.high)}
        max={Math.max(slider.low, slider.high)}
        step={Math.abs(slider.step)}
        value={value}
        onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        class="button"
        data-control="value"
        data-action={offer.action}
        data-advised={advised}
        onClick={(event) => take([{ offer, card: null, value }], event.currentTarget)}
      >
        <Words text={`${offer.label} ${value}`} />
      </button>
    </div>
  );
}

/** With a slider the cells are presets, which only set it: a slip must not stake everything. */
export function Values({ grid, box, controls }: { grid: Grid; box: Box; controls: Controls }) {
  const { offer, title, titled, columns, folded, cells, cellHeight } = grid;
  const { advice, take } = controls;
  const { slider } = offer;
  const advised = isAdvised(advice, offer) ? advice?.value : undefined;
  const [slid, slide] = useState<number | null>(null);
  useEffect(() => slide(null), [advice]);
  const amount = slid ?? Number(advised ?? slider?.low);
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
            data-control={!enabled ? undefined : slider ? "preset" : "value"}
            data-action={offer.action}
            data-advised={!slider && advised === value}
            aria-pressed={slider ? amount === value : undefined}
            onClick={({ currentTarget }) =>
              slider ? slide(Number(value)) : take([{ offer, card: null, value }], currentTarget)
            }
          >
            <Words text={label} />
          </button>
        ))}
      </div>
      {slider && (
        <Amount
          offer={offer}
          slider={slider}
          value={amount}
          advised={amount === advised}
          onSlide={slide}
          take={take}
        />
      )}
    </fieldset>
  );
}
