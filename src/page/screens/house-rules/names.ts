import { fold } from '../../../base/spelling.js';
import { COINED_NAME } from '../../../base/names.js';

/** Why a rule or a score cannot be given a name, if it cannot. */
export function refusalOf(name: string, own: string, taken: readonly string[]): string | undefined {
  if (!COINED_NAME.test(name))
    return 'A name begins with a letter, and has up to 60 letters, digits, spaces and hyphens.';
  const isTaken = fold(name) !== fold(own) && taken.some((each) => fold(each) === fold(name));
  return isTaken ? 'Something else has that name. Choose another.' : undefined;
}
