import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fightsOf } from '../../../src/analysis/replay/campaign/fights.js';
import { valueAt } from '../../../src/analysis/replay/film/timeline.js';
import { watchCombat } from '../../../src/analysis/replay/film/watch-combat.js';
import { playAgain } from '../../../src/analysis/replay/play-again.js';
import { tellCombat } from '../../../src/analysis/replay/tell-combat.js';
import { readAndTry } from '../../../src/load/load-scenario.js';
import { replay } from '../../../src/systems/replay.js';
import { right } from '../../support/solver.js';
import { DUNGEON, stored, WILDS } from './stored-campaign.js';

const shipped = (name) => readFileSync(join(import.meta.dirname, `../../../scenarios/${name}.yaml`), 'utf8');

async function watched(written, combat = 0) {
  const { scenario } = right(readAndTry(typeof written === 'string' ? written : JSON.stringify(written)));
  const source = { scenario, seed: 1 };
  const told = await tellCombat(source, combat, playAgain(source, combat));
  const all = watchCombat(scenario, told);
  return { ...all, film: all.films[0], told };
}

const notesIn = ({ players }) => players.flatMap(({ looks }) => looks.values.flatMap(({ notes }) => notes));

test.each(['barrow', 'raid', 'cairn'])('any moment of %s is as the log up to it leaves it', async (name) => {
  const { film, told } = await watched(shipped(name));
  for (const seq of [film.opening, ...film.rounds.filter((end) => end > film.opening)]) {
    const seen = film.players.map(({ looks }) => valueAt(looks, seq));
    expect(seen.map(({ status, post, health }) => [status, post, health.left])).toEqual(
      replay(told.events.slice(0, seq + 1)).fighters.map(({ status, post, hp }) => [status, post, hp]),
    );
  }
});

test('each attack is one blow, which ends when its damage and any fall have been told', async () => {
  const { film, told } = await watched(shipped('crowd'));
  const attacks = told.events.filter(({ type }) => type.startsWith('attack-')).map(({ seq }) => seq);
  const effects = told.events.filter(({ type }) =>
    ['blow-landed', 'hit-points-lost', 'status-changed'].includes(type),
  );
  expect(film.blows).toEqual(
    attacks.map(
      (from, at) =>
        effects.findLast(({ seq }) => seq > from && seq < (attacks[at + 1] ?? Infinity))?.seq ?? from,
    ),
  );
});

test('the distance shrinks by each move, and is seen to as the move is told', async () => {
  const { film } = await watched({
    field: { distance: 70 },
    sides: [
      { fighters: [{ name: 'Runner', move: 30, weapon: 'sword' }] },
      { fighters: [{ weapon: 'sword', tactics: { approach: 'hold' } }] },
    ],
  });
  const moves = film.lines.filter(({ text }) => text.startsWith('Runner has moved')).map(({ seq }) => seq);
  expect([film.opening, ...moves].map((seq) => valueAt(film.scenes, seq).apart)).toEqual(
    [0, 30, 60, 70].map((come) => ({ feet: 70 - come, advances: [come, 0], widest: 70 })),
  );
});

test('supplies are in words, and bookkeeping is left out', async () => {
  const notes = notesIn((await watched(shipped('barrow'))).film);
  expect(notes).toContain('1 level 1 spell left');
  expect(notes.filter((note) => /turn|feet|line|distance|-/.test(note))).toEqual([]);
  expect(notesIn((await watched(shipped('knave'))).film).join()).not.toMatch(/morale/);
  expect(notesIn((await watched(shipped('5e'))).film)).toContain('action surge used');
});

test('systems without hit points have their own words', async () => {
  for (const [name, note] of [
    ['chase', /facing east/],
    ['ships', /^undamaged$/],
    ['delve', /^treasure dropped 0$/],
  ]) {
    const { film } = await watched(shipped(name));
    expect(film.players[0].looks.values[0].health).toBeUndefined();
    expect(notesIn(film)[0]).toMatch(note);
  }
  expect((await watched(shipped('chase'))).film.lines.at(-1).heading).toMatch(/^Segment \d+$/);
  const { film } = await watched(shipped('odds'));
  expect([film.health, valueAt(film.players[0].looks, film.opening).health]).toEqual([
    'men',
    { left: 60, full: 60 },
  ]);
});

test.each([DUNGEON, WILDS])(
  "each fight of a campaign is as the command's --fight tells it",
  async (written) => {
    const [{ films, told, noOdds }, run] = [await watched(written), await stored(written)];
    expect(told).toEqual(await run.replay());
    expect(noOdds).toMatch(/^A campaign has no odds/);
    expect(fightsOf(told.events)).toBe(fightsOf(told.events));
    expect(films.length).toBeGreaterThan(2);
    for (const [at, { lines, players, encounters }] of films.entries()) {
      const { events, state, names, fight } = await run.replay({ fight: at + 1 });
      expect(encounters).toEqual([fight.name]);
      expect(lines.map(({ seq, text }) => [seq, text])).toEqual(events.map(({ seq, text }) => [seq, text]));
      expect(
        players
          .toSorted((a, b) => a.id - b.id)
          .map(({ name, looks }) => [name, looks.values.at(-1).status, looks.values.at(-1).health.left]),
      ).toEqual(state.fighters.map(({ id, status, hp }) => [names.fighters[id].name, status, hp]));
    }
  },
);
