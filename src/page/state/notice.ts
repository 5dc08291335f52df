import { signal } from '@preact/signals';
import { failureOf } from '../../base/failure.js';

/** The latest word on something that the user did, such as saving. It shows wherever they are on the page. */
export const notice = signal<{ readonly text: string; readonly isError?: true } | undefined>(undefined);

export function say(text: string): void {
  notice.value = { text };
}

export function complain(error: unknown): void {
  notice.value = { text: failureOf(error).message, isError: true };
}
