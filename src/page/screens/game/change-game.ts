import type { Example } from '../../../analysis/rules/list-everything.js';
import { listed } from '../../../base/spelling.js';
import { MAX_FILE_BYTES } from '../../../scenario/limits.js';
import { catalogue } from '../../state/catalogue.js';
import { keyIn } from '../../state/draft.js';
import { notice, say } from '../../state/notice.js';
import { openWork, workInHand } from '../../state/open-work.js';
import { edited, partOf } from '../../state/plain-data.js';
import { rewrite } from '../../state/rewrite/rewrite.js';
import { draft } from '../../state/scenario.js';
import { textOfFile } from '../../ui/text-of-file.js';
import { ask } from '../../work/ask.js';
import { withOwnGame } from './game-section.js';
import { type Choice, D20 } from './games.js';

const EXAMPLE_OF_D20 = 'barrow';

const PLAIN_FIGHT = `name: A first fight
sides:
  - name: Red
    fighters:
      - { name: Red fighter }
  - name: Blue
    fighters:
      - { name: Blue fighter }
`;

/** What a scenario says of its game's own parts, which no other game could read. */
const OF_THE_GAME = [
  'ruleset',
  'rules',
  'field',
  'weapons',
  'armours',
  'shields',
  'classes',
  'saves',
  'tables',
];

export const fileAsText = async (file: File): Promise<Example> => ({
  name: file.name,
  text: await textOfFile(file, MAX_FILE_BYTES),
});

/** Opens the present fighters under another game, and says what could not come with them. */
function openWithFighters(name: string, naming: (scenario: string, value: unknown) => string): void {
  const was = draft.get([]);
  const left = OF_THE_GAME.filter((key) => partOf(was, keyIn(was, key)) !== undefined);
  const bare = [...left, 'game', 'system'].reduce((so, key) => edited(so, [keyIn(so, key)], undefined), was);
  const scenario = naming(rewrite(draft.text.peek(), was, bare), bare);
  openWork({ ...workInHand(), scenario }, `your fighters in ${name}`);
  if (left.length > 0)
    say(`${notice.peek()?.text ?? ''} The last game’s ${listed(left, 'and')} stayed behind.`);
}

export function chooseGame({ id, key, name }: Choice, keepsFighters: boolean): void {
  if (keepsFighters) {
    openWithFighters(name, (text, was) =>
      id === D20.id ? text : rewrite(text, was, edited(was, [key], id)),
    );
    return;
  }
  const example = catalogue
    .peek()
    ?.examples.find((each) => each.name === (id === D20.id ? EXAMPLE_OF_D20 : id));
  openWork({ scenario: example?.text ?? `${key}: ${id}\n${PLAIN_FIGHT}` }, `an example of ${name}`);
}

/** Rejects with a `Stop` if the file holds no game. */
export async function chooseGameFile(file: Example, keepsFighters: boolean): Promise<void> {
  const found = await ask('gameFile', { file, isGameOnly: keepsFighters });
  if ('scenario' in found) openWork(found, file.name);
  else if (keepsFighters) openWithFighters(file.name, (text) => withOwnGame(text, found.body));
  else openWork({ scenario: withOwnGame(PLAIN_FIGHT, found.body) }, `${file.name}, with two plain fighters`);
}

/** Writes a game into the scenario, and leaves all else as it is. */
export function writeGame(body: string): void {
  if (draft.unreadable.length === 0) draft.write(withOwnGame(draft.text.peek(), body));
}
