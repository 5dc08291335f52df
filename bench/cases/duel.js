import { measureDuel } from '../duel.js';

// The first is too short for a memo, so it shows the speed of the rules played in full.
await measureDuel(250_000, false, 5);
await measureDuel(1_000_000, false, 5);
await measureDuel(10_000_000, false, 5);
