import { measureDuel } from '../duel.js';

await measureDuel(250_000, true, 10);
await measureDuel(2_000_000, true, 10);
