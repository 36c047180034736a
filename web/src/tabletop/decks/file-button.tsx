import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  readonly onFiles: (files: File[]) => void;
  readonly multiple?: boolean;
  readonly quiet?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

/** It offers files of any name, since their content says what they are. */
export function FileButton({ onFiles, multiple, quiet, disabled, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise the same file, once mended, could not be chosen again.
    currentTarget.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <button
        type="button"
        class={quiet ? "button button-quiet" : "button"}
        disabled={disabled}
        onClick={() => input.current?.click()}
      >
        {children}
      </button>
      <input ref={input} type="file" hidden multiple={multiple} onChange={chosen} />
    </>
  );
}
