import { effect, signal, type Signal } from '@preact/signals';

/** Whether the browser has refused to keep something, for want of room or of leave. */
export const isForgetful = signal(false);

/** Sites under one host share its storage. */
const keyOf = (name: string): string => `tiltyard:${new URL('.', location.href).pathname}:${name}`;

function recalled(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Plain data that survives a reload. Each tab has its own, and a new tab begins with the latest of any. */
export function kept<T>(name: string, usual: T): Signal<T> {
  const key = keyOf(name);
  const value = signal((recalled(key) as T | undefined) ?? usual);
  effect(() => {
    const json = JSON.stringify(value.value ?? null);
    try {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(key, json);
    } catch {
      isForgetful.value = true;
    }
  });
  return value;
}
