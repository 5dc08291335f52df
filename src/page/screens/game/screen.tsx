import { computed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Listing } from '../../../analysis/rules/list-everything.js';
import { inReadingOrder } from '../../../base/printable.js';
import { fold } from '../../../base/spelling.js';
import { YamlEditor } from '../../editor/yaml-editor.js';
import { catalogue } from '../../state/catalogue.js';
import { isMapping } from '../../state/draft.js';
import { complain } from '../../state/notice.js';
import { goTo, sought } from '../../state/place.js';
import { findings, reading } from '../../state/reading.js';
import { block } from '../../state/rewrite/yaml-text.js';
import { draft } from '../../state/scenario.js';
import { aboutExample } from '../../ui/about-example.js';
import { download } from '../../ui/download.js';
import { Problems } from '../../ui/problems.js';
import { ask } from '../../work/ask.js';
import { fileKindOf } from '../../work/named-files.js';
import { writeGame } from './change-game.js';
import { Chooser } from './chooser.js';
import { EditDialog } from './edit-dialog.js';
import { gameSectionOf, withBody } from './game-section.js';
import { D20, nameOf } from './games.js';
import { D20InWords, GameInWords, prose, SystemInWords } from './in-words.js';
import { MissingFiles } from './missing-files.js';
import { type Listed, useGameListing } from './use-game-listing.js';
import './game.css';

const UNKNOWN = 'No known game';
const OWN = 'Your own game';

const section = computed(() => gameSectionOf(draft.text.value));

function editGame(body: string): void {
  const now = section.peek();
  if (now) draft.write(withBody(draft.text.peek(), now, body), 'game');
}

/** What the screen says of the game that is played. */
interface Played {
  /** Absent if it is not one that comes with Tiltyard. */
  readonly id?: string;
  readonly name: string;
  readonly summary?: string | null;
  readonly words?: VNode;
}

function playedIn(listing: Listing, { game, isStale }: Listed): Played {
  const stated = draft.get(['game']);
  // Nothing above the editor may come and go with its errors, so the name is taken from the text.
  const text = section.value?.body ?? (isMapping(stated) ? block(stated) : undefined);
  if (text !== undefined)
    return {
      name: aboutExample({ name: OWN, text }).title || OWN,
      words: game && (
        <>
          {game.summary && <p>{prose(game.summary)}</p>}
          <GameInWords game={game} />
        </>
      ),
    };
  if (draft.unreadable.length > 0)
    return { name: UNKNOWN, summary: 'The scenario cannot be read. Mend it on the Text tab.' };
  if (stated !== undefined)
    return game
      ? { ...game, name: nameOf(game), words: <GameInWords game={game} /> }
      : { name: isStale ? UNKNOWN : 'Loading…' };
  const id = draft.get(['system']) ?? D20.id;
  const isNamed = (each: { readonly id: string }): boolean => typeof id === 'string' && fold(id) === each.id;
  const system = listing.systems.find(isNamed);
  if (system) return { ...system, name: nameOf(system), words: <SystemInWords system={system} /> };
  const ids = Object.keys(reading.value?.scenario?.rules ?? {});
  return isNamed(D20) ? { ...D20, words: <D20InWords listing={listing} ids={ids} /> } : { name: UNKNOWN };
}

function Game({ listing }: { readonly listing: Listing }): VNode {
  const open = useSignal<'chooser' | 'edit' | undefined>(undefined);
  const [chooser, editor, wantsEditor] = [
    useRef<HTMLButtonElement>(null),
    useRef<HTMLDivElement>(null),
    useRef(false),
  ];
  const [own, stated] = [section.value, draft.get(['game'])];
  const listed = useGameListing(listing);
  const { id, name, summary, words } = playedIn(listing, listed);
  const preset = listing.games.find((each) => each.id === id)?.id;
  const close = (): void => void (open.value = undefined);

  // The button that was pressed has gone, so the focus goes to what took its place.
  useEffect(() => {
    if (open.value || !wantsEditor.current) return;
    const box = editor.current?.querySelector<HTMLElement>('[role=textbox]');
    box?.focus();
    // The effect of an earlier drawing can run before the editor is there.
    wantsEditor.current = !box || document.activeElement !== box;
  });
  useEffect(() => {
    if (!sought.value || own) return;
    if (isMapping(stated)) goTo('material', 'text');
    else {
      sought.value = undefined;
      chooser.current?.focus();
    }
  }, [sought.value]);

  const edit = (): void => {
    wantsEditor.current = true;
    if (isMapping(stated)) writeGame(block(stated));
    else open.value = 'edit';
  };
  const save = async (): Promise<void> =>
    download(
      name,
      'yaml',
      preset ? await ask('presetText', preset) : `${(own?.body ?? block(stated)).trimEnd()}\n`,
    );
  const isWritten = own !== undefined || preset !== undefined || isMapping(stated);
  const wrong = findings.value.filter(
    (each) =>
      !own && /^(game|system)$/i.test(String(each.path?.[0])) && each.kind === 'error' && !fileKindOf(each),
  );
  return (
    <div class="game-screen">
      <MissingFiles />
      <div class="card game-card">
        <h3>{inReadingOrder(name)}</h3>
        {summary && <p>{prose(summary)}</p>}
        <Problems problems={wrong} />
        <div class="row">
          <button
            ref={chooser}
            type="button"
            class="primary"
            aria-haspopup="dialog"
            onClick={() => (open.value = 'chooser')}
          >
            Choose a game
          </button>
          {isWritten && !own && (
            <button type="button" onClick={edit}>
              Edit this game
            </button>
          )}
          {isWritten && (
            <button type="button" class="quiet" onClick={() => void save().catch(complain)}>
              Download
            </button>
          )}
          {id !== undefined && !isWritten && (
            <button type="button" onClick={() => goTo('material', 'rules')}>
              Change its rules
            </button>
          )}
        </div>
      </div>
      {own && (
        <div ref={editor}>
          <YamlEditor
            label="The game"
            value={own.body}
            onChange={editGame}
            linesBeforeGame={own.linesBefore}
          />
        </div>
      )}
      {listed.isStale && listed.game && words && (
        <p class="note">This is the game as it was when it could last be read.</p>
      )}
      {words}
      {open.value === 'chooser' && <Chooser listing={listing} present={id} onClose={close} />}
      {open.value === 'edit' && preset && (
        <EditDialog id={preset} name={name} isSystem={stated === undefined} onClose={close} />
      )}
    </div>
  );
}

export default function GameScreen(): VNode {
  return catalogue.value ? <Game listing={catalogue.value} /> : <p class="note">Loading…</p>;
}
