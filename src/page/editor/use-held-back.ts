import { useLayoutEffect, useRef } from 'preact/hooks';

/** The page takes too long over a text of more characters than this to follow each key. */
const LONG = 100_000;
const MS_OF_QUIET = 500;

/** `onChange`, but for a long text only once typing pauses, or something else is about to happen. */
export function useHeldBack(value: string, onChange: (text: string) => void): (text: string) => void {
  const held = useRef<{ readonly pass: () => void; readonly timer: ReturnType<typeof setTimeout> }>(null);
  const drop = (): void => {
    clearTimeout(held.current?.timer);
    held.current = null;
  };
  const flush = (): void => {
    const pass = held.current?.pass;
    drop();
    pass?.();
  };
  useLayoutEffect(drop, [value]);
  useLayoutEffect(() => {
    const gone = new AbortController();
    const early = { capture: true, signal: gone.signal };
    // The key may be an undo or a reload.
    addEventListener('keydown', ({ ctrlKey, metaKey }) => (ctrlKey || metaKey) && flush(), early);
    for (const type of ['focusout', 'pointerdown', 'pagehide']) addEventListener(type, flush, early);
    return () => {
      gone.abort();
      flush();
    };
  }, []);
  return (text) => {
    drop();
    if (text.length > LONG)
      held.current = { pass: () => onChange(text), timer: setTimeout(flush, MS_OF_QUIET) };
    else onChange(text);
  };
}
