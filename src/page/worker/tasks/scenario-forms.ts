import type { Forms } from '../forms/describe-forms.js';

interface Request {
  readonly text: string;
  /** The basis of the form that the page has, which is then not made again. */
  readonly known: string | undefined;
}

export const scenarioForms = async ({ text, known }: Request): Promise<Forms> =>
  (await import('../forms/describe-forms.js')).describeForms(text, known);
