import { useState } from "preact/hooks";

/** A long list is drawn `step` items at a time. `more` is the button, while any are left. */
export function useMore(length: number, step: number) {
  const [limit, setLimit] = useState(step);
  const more = length > limit && (
    <button type="button" class="button button-quiet" onClick={() => setLimit(limit + step)}>
      Show more
    </button>
  );
  return { limit, more, reset: () => setLimit(step) };
}
