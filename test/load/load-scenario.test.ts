import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { afterAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { loadScenario } from '../../src/load/load-scenario.js';
import { defineRule } from '../../src/systems/d20/procedure/rule.js';
import { BUILT_IN_RULES } from '../../src/systems/catalogue.js';
import { scenarioJsonSchema } from '../../src/scenario/json-schema.js';
import { duel } from '../scenario/reading.js';

const directory = mkdtempSync(join(tmpdir(), 'tiltyard-'));
afterAll(() => rmSync(directory, { recursive: true }));

function write(name: string, text: string) {
  writeFileSync(join(directory, name), text);
  return join(directory, name);
}

describe('loadScenario', () => {
  it('finds a ruleset relative to the file that names it', () => {
    mkdirSync(join(directory, 'rules'));
    write('rules/base.yaml', 'extends: soak\nrules: [weapon-initiative]');
    write('rules/house.yaml', 'extends: base.yaml');
    expect(loadScenario(write('a.yaml', duel('', 'ruleset: rules\\house.yaml')))).toMatchObject({
      right: { scenario: { rules: { 'weapon-initiative': {} } } },
    });
  });

  it.each([
    [join(directory, 'missing.yaml'), /no such file/],
    [directory, /directory/],
    [write('big.yaml', '#'.repeat(3_000_000)), /1 MB/],
  ])('says why it cannot read a file (%#)', (file, cause) => {
    expect(loadScenario(file)).toMatchObject({
      left: { kind: 'bad-input', problems: [{ file, message: expect.stringMatching(cause) }] },
    });
  });

  it('warns of a fight in which no one can be hurt', () => {
    const rule = defineRule({ id: 'pillows', summary: 'For tests.', armourReduction: () => 1_000_000 });
    const catalogue = new Map([...BUILT_IN_RULES, [rule.id, rule]]);
    expect(loadScenario(write('soft.yaml', duel('', 'rules: [pillows]')), { catalogue })).toMatchObject({
      right: { warnings: [{ message: expect.stringContaining('never end') }] },
    });
  });

  it.each([
    ['nobody', 'fire', 1],
    ['only one who is not among those tried first', 'cold', 0],
  ])('judges a battle in which %s can do harm', (_, type, warnings) => {
    const ghosts = '{ count: 150, hd: 1, attacks: [{ damage: 1d4, type: fire }], immune: [fire] }';
    const odd = `{ hd: 1, attacks: [{ damage: 1d4, type: ${type} }], immune: [fire] }`;
    const text = `maxRounds: 3\nsides:\n  - fighters: [${ghosts}, ${odd}]\n  - fighters: [${ghosts}]\n`;
    expect(loadScenario(write('ghosts.yaml', text)).right.warnings.map(({ message }) => message)).toEqual(
      Array(warnings).fill(expect.stringContaining('never end')),
    );
  });

  it('does not warn when only a natural 20 and a poor shield roll can hurt', () => {
    const side = '  - fighters: [{ ac: -20, shield: true }]\n';
    expect(loadScenario(write('hard.yaml', `maxRounds: 1\nsides:\n${side}${side}`))).toMatchObject({
      right: { warnings: [] },
    });
  });
});

describe('the examples and the JSON Schema', () => {
  const examples = readdirSync('scenarios').filter((name) => name.endsWith('.yaml'));
  const schema = z.fromJSONSchema(scenarioJsonSchema());

  it('is published as it stands (refresh it with vitest -u)', async () => {
    const filepath = 'schema/scenario.schema.json';
    const text = await format(JSON.stringify(scenarioJsonSchema()), {
      ...(await resolveConfig(filepath)),
      filepath,
    });
    await expect(text).toMatchFileSnapshot(`../../${filepath}`);
  });

  it.each(examples)('%s loads without a warning and fits the schema', (name) => {
    const file = join('scenarios', name);
    expect(loadScenario(file)).toMatchObject({ right: { warnings: [] } });
    expect(schema.safeParse(parse(readFileSync(file, 'utf8'))).error).toBeUndefined();
  });

  it('needs sides or a roster', () => {
    expect(schema.safeParse({ roster: { weapons: ['mace', 'sword'] } }).error).toBeUndefined();
    expect(schema.safeParse({ name: 'Nobody' }).success).toBe(false);
  });

  it.each([
    ['{ a.hp: 1..10, a.armour: [none, mail], a.level: 2 }', true],
    ['[a.hp]', false],
    ['{ a.hp: [] }', false],
    ['{ a.hp: null }', false],
  ])('takes sweep: %s to be %s', (sweep, fits) => {
    expect(schema.safeParse(parse(duel('', `sweep: ${sweep}`))).success).toBe(fits);
  });

  it.each(['weapon: swrod', 'wepon: sword', 'level: 0', 'tactics: { target: tallest }'])(
    'rejects %s',
    (keys) => {
      expect(schema.safeParse(parse(duel(keys))).success).toBe(false);
    },
  );
});
