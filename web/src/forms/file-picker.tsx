import { useRef } from "preact/hooks";

interface Taking {
  readonly accept?: string;
  readonly multiple?: boolean;
}

/** `pick` opens the browser's choice of files. It works once `input` has been put on the page. */
export function useFilePicker(onFiles: (first: File, all: File[]) => void, taking: Taking) {
  const ref = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise the same file, once mended, could not be chosen again.
    currentTarget.value = "";
    if (files[0]) onFiles(files[0], files);
  };
  return {
    pick: () => ref.current?.click(),
    input: <input type="file" {...taking} hidden ref={ref} onChange={chosen} />,
  };
}
