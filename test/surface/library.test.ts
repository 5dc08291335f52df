import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../dist/index.js';
import * as testing from '../../dist/testing/index.js';
import { declarationErrors, declaredExports, declaredMembers } from './declarations.js';
import { expectPinned } from './pin.js';

test('entry points and their exports', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entryPoints = Object.keys(exports).map((path) => `tiltyard${path.slice(1)}`);
  expectPinned('exports', [...entryPoints, ...declaredExports()]);
});

test('the values that are declared are those that are there', () => {
  const values = Object.entries({ tiltyard: library, 'tiltyard/testing': testing }).flatMap(
    ([entry, module]) => Object.keys(module).map((name) => `${entry} value ${name}`),
  );
  expect(new Set(values)).toEqual(new Set(declaredExports().filter((entry) => entry.includes(' value '))));
});

test('the members of options, results and what a rule is given', () => {
  expectPinned('members', declaredMembers());
});

test('the published declarations compile', () => {
  expect(declarationErrors()).toEqual([]);
});
