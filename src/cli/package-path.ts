import { fileURLToPath } from 'node:url';

/** Where a file that ships with Tiltyard lies, wherever it is installed. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
