import { measureDuel } from '../duel.js';

await measureDuel('shield duel, one worker, no log', false, 12);
