import { CardFace } from "../cards/index.ts";
import { SAMPLE_DECKS } from "../cards/sample/decks.ts";

const SHOWN = ["Ember Fox", SAMPLE_DECKS[1].banner, SAMPLE_DECKS[0].banner];

export function SampleFan() {
  return (
    <div class="fan baize">
      {SHOWN.map((name, at) => (
        <span key={name} style={{ "--place": at - 1 }}>
          <CardFace name={name} />
        </span>
      ))}
    </div>
  );
}
