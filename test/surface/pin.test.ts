import { expect, test } from 'vitest';
import { faultsOf } from './pin.js';

test.each([
  [['a', 'b'], ['b', 'a', 'a'], []],
  [['a', 'b'], ['a'], [/^This is a breaking change.*\nb$/]],
  [['a'], ['a', 'c'], [/add them to list.txt by hand.*\nc$/]],
  [['a'], ['c'], [/breaking change.*\na$/, /are new.*\nc$/]],
  [['b', 'a'], ['a', 'b'], [/^Sort/]],
])('a list of %j, against %j', (listed, offered, faults) => {
  expect(faultsOf('list.txt', listed, offered)).toEqual(faults.map((fault) => expect.stringMatching(fault)));
});
