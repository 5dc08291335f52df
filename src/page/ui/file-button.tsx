import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly accept?: string;
  readonly multiple?: boolean;
  /** It chooses a folder, and gives all the files in that. */
  readonly webkitdirectory?: boolean;
  readonly onFiles: (files: File[]) => void;
}

export function FileButton({ label, onFiles, ...kinds }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement): void => {
    const files = [...(chooser.files ?? [])];
    // Otherwise the same file could not be opened twice.
    chooser.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        {...kinds}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </>
  );
}
