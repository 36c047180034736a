/** The way from a table to its rules: an address, or something to do first. */
export type WayToRules = string | (() => void);

interface Props {
  readonly way: WayToRules;
  readonly class: string;
  readonly label?: string;
}

export function EditRules({ way, label = "Edit rules", ...look }: Props) {
  return typeof way === "string" ? (
    <a {...look} href={way}>
      {label}
    </a>
  ) : (
    <button {...look} type="button" onClick={way}>
      {label}
    </button>
  );
}
