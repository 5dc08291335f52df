import { expect, it } from 'vitest';
import { altered } from '../../../src/systems/d20/procedure/weapon.js';
import { FISTS } from '../../../src/systems/d20/rules/shared/special-attack.js';

it("keeps all else of a weapon that is altered, a plugin's own keys too", () => {
  const blessed = { ...FISTS, isBlessed: true };
  expect(altered(blessed, { reach: 7 })).toStrictEqual({ ...blessed, reach: 7 });
  expect(blessed.reach).toBe(1);
});
