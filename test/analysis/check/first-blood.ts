import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const FIXTURE = join(import.meta.dirname, '../../fixtures/baseline-format-1');
export const FIRST_BLOOD = readFileSync(join(FIXTURE, 'first-blood.yaml'), 'utf8');

/** Each hits 11 times in 20. A draw needs tied initiative, one time in six, and two hits. */
export const GOES_ON = 0.45 ** 2;
export const DRAW = 0.55 ** 2 / 6 / (1 - GOES_ON);
export const WIN = (1 - DRAW) / 2;
export const ROUNDS = 1 / (1 - GOES_ON);
