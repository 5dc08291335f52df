import { effect, signal, type Signal } from '@preact/signals';

/** Whether the browser has refused to keep something, for want of room or of leave. */
export const isForgetful = signal(false);

/** Sites under one host share its storage. */
const keyOf = (name: string): string => `tiltyard:${new URL('.', location.href).pathname}:${name}`;

/** Storage that is forbidden throws as soon as it is named. */
type Stores = () => readonly Storage[];

function recalled(key: string, stores: Stores): unknown {
  try {
    return (
      JSON.parse(
        stores()
          .map((store) => store.getItem(key))
          .find((json) => json !== null) ?? 'null',
      ) ?? undefined
    );
  } catch {
    return undefined;
  }
}

function keptIn<T>(stores: Stores, name: string, usual: T): Signal<T> {
  const key = keyOf(name);
  const value = signal((recalled(key, stores) as T | undefined) ?? usual);
  effect(() => {
    const json = JSON.stringify(value.value ?? null);
    try {
      for (const store of stores()) store.setItem(key, json);
    } catch {
      isForgetful.value = true;
    }
  });
  return value;
}

/** Plain data that survives a reload. Each tab has its own, and a new tab begins with the latest of any. */
export const kept = <T>(name: string, usual: T): Signal<T> =>
  keptIn(() => [sessionStorage, localStorage], name, usual);

/** The same, but a new tab begins afresh. */
export const keptInTab = <T>(name: string, usual: T): Signal<T> =>
  keptIn(() => [sessionStorage], name, usual);
