import type { ComponentChildren } from "preact";
import { useFilePicker } from "../../forms/file-picker.tsx";

interface Props {
  readonly onFiles: (files: File[]) => void;
  readonly multiple?: boolean;
  readonly quiet?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

/** It offers files of any name, since their content says what they are. */
export function FileButton({ onFiles, multiple, quiet, disabled, children }: Props) {
  const picker = useFilePicker((_, all) => onFiles(all), { multiple });
  return (
    <>
      <button
        type="button"
        class={quiet ? "button button-quiet" : "button"}
        disabled={disabled}
        onClick={picker.pick}
      >
        {children}
      </button>
      {picker.input}
    </>
  );
}
