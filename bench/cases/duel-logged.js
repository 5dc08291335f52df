import { measureDuel } from '../duel.js';

await measureDuel('shield duel, one worker, logged to Arrow', true, 20);
