import * as E from 'fp-ts/lib/Either.js';
import { printable } from '../../base/printable.js';
import { show, Vocabulary } from '../../base/spelling.js';
import { RULESETS } from '../../systems/d20/rules/rulesets.js';
import { SYSTEMS } from '../../systems/index.js';
import { isMapValue, refuseValue } from '../fields/field.js';
import { asText } from '../fields/scalars.js';
import { mayExtend } from '../may-extend.js';
import { Place } from '../place.js';
import type { ReadFile } from '../rulesets.js';
import { readSource, type Source } from '../source/read-source.js';
import { GAME_FILE, type Layer } from './game-file.js';
import { PRESET_NAMES, PRESETS } from './presets.js';

const parsedPresets = new Map<string, Source | undefined>();

function presetSource(id: string, { findings }: Place): Source | undefined {
  if (!parsedPresets.has(id)) {
    const source = readSource(PRESETS.get(id) ?? '', `the preset ${id}`, findings);
    parsedPresets.set(id, source && { ...source, borrowed: 'built-in' });
  }
  return parsedPresets.get(id);
}

function adviceOn(name: string): string {
  const system = new Vocabulary([...SYSTEMS.keys()].filter((id) => id !== 'game')).find(name);
  const ruleset = new Vocabulary(RULESETS.map(({ id }) => id)).find(name);
  if (system ?? ruleset)
    return `Write "${system ? `system: ${system}` : `ruleset: ${ruleset}`}" in its place.`;
  return PRESET_NAMES.advice(name);
}

function fetchGame(reference: string, place: Place, readFile: ReadFile | undefined): Source | undefined {
  const preset = PRESET_NAMES.find(reference);
  if (preset !== undefined) return presetSource(preset, place);
  const fetched = readFile?.(reference, place.origin.file) ?? E.left('game files cannot be read here.');
  if (E.isRight(fetched)) return readSource(fetched.right.content, fetched.right.file, place.findings);
  place.refuse(
    /[/\\]|\../.test(reference)
      ? `The game file ${show(reference)} cannot be used: ${printable(fetched.left)}`
      : `${show(reference)} is not a known game. ${adviceOn(reference)}`,
  );
}

/** A file holds a game's keys, or holds them under `game` as a scenario does. */
export function gameIn(source: Source, { findings }: Place): [unknown, Place] {
  const root = new Place(findings, source);
  const key = isMapValue(source.value) && Object.keys(source.value).find((each) => /^game$/i.test(each));
  if (!key) return [source.value, root];
  const others = Object.keys(source.value).filter((each) => each !== key);
  const adding = others.find(
    (each) => !/^(\$schema|name|description|sides|expect|sweep|roster|maxRounds)$/i.test(each),
  );
  if (adding !== undefined)
    root
      .at(adding)
      .refuse(
        `${show(adding)} is outside "game", so a scenario that names this file would not have it. Move it inside.`,
      );
  return [(source.value as Record<string, unknown>)[key], root.at(key)];
}

export interface LoadedGame {
  readonly name: string | undefined;
  /** The one that it is or extends, whose monsters it can use. */
  readonly preset?: string | undefined;
  /** The farthest first. */
  readonly layers: readonly Layer[];
}

/** Reads a game from a map, a preset or a file, with all that it extends. Gives nothing if any cannot be read. */
export function loadGame(
  value: unknown,
  place: Place,
  readFile: ReadFile | undefined,
  within: readonly string[] = [],
): LoadedGame | undefined {
  if (isMapValue(value)) {
    const layer = GAME_FILE.read(value, place);
    if (!layer) return undefined;
    const { values, places } = layer;
    if (!places.extends) return { name: values.name, layers: [layer] };
    const base = loadGame(values.extends, places.extends, readFile, within);
    return base && { ...base, name: values.name ?? base.name, layers: [...base.layers, layer] };
  }
  const reference = asText(value);
  if (reference === undefined) {
    refuseValue(value, place, 'a preset such as cairn, the path of a game file, or a map with "turn"');
    return;
  }
  const source = fetchGame(reference, place, readFile);
  if (!source) return undefined;
  const file = source.file ?? '';
  if (!mayExtend('Game', within, file, place)) return undefined;
  const [inner, home] = gameIn(source, place);
  if (inner === null) {
    home.refuse('The file is empty. A game needs "turn".');
    return;
  }
  const game = loadGame(inner, home, readFile, [...within, file]);
  return (
    game && { ...game, name: game.name ?? reference, preset: game.preset ?? PRESET_NAMES.find(reference) }
  );
}
