import { Trouble } from "../forms/trouble.tsx";
import type { Gathering } from "./gathering.ts";

interface Props {
  readonly gathering: Pick<Gathering, "trouble">;
  readonly about: readonly NonNullable<Gathering["trouble"]>["about"][];
}

/** Why the latest request was turned down, if it was one of these. It stands by their controls. */
export function TroubleNote({ gathering: { trouble }, about }: Props) {
  return trouble && about.includes(trouble.about) ? <Trouble words={trouble.reason} /> : null;
}
