import type { Gathering, Trouble } from "./gathering.ts";

interface Props {
  readonly gathering: Pick<Gathering, "trouble">;
  readonly about: readonly Trouble["about"][];
}

/** Why the latest request was turned down, if it was one of these. It stands by their controls. */
export function TroubleNote({ gathering: { trouble }, about }: Props) {
  return trouble && about.includes(trouble.about) ? (
    <p class="trouble" role="alert">
      {trouble.reason}
    </p>
  ) : null;
}
