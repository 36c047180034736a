import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./choices.css";

interface Props<Value> {
  readonly legend: string;
  readonly values: readonly Value[];
  readonly labels: readonly ComponentChildren[];
  /** Swatches are pictures side by side; without it, the labels make one strip. */
  readonly swatches?: boolean;
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
}

export function Choices<Value>(props: Props<Value>) {
  const { legend, values, labels, swatches, chosen, onChoose } = props;
  const name = useId();
  return (
    <fieldset class="choices" data-swatches={swatches}>
      <legend>{legend}</legend>
      <div>
        {values.map((value, index) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            {labels[index]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
