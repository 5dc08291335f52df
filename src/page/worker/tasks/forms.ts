import * as z from 'zod';
import { ANALYSES } from '../../../analysis/registry/analyses.js';
import { BESTIARY_FILES } from '../../../analysis/registry/bestiary-files.js';
import { SCENARIO } from '../../../analysis/registry/common-options.js';
import type { Option } from '../../../analysis/registry/option.js';
import { readTyped } from '../../../analysis/registry/read-typed.js';
import { failureOf } from '../../../base/failure.js';
import { MOST_COMBATS } from '../../limits.js';

/** An argument or an option of an analysis, as a control. */
export interface Blank {
  readonly key: string;
  readonly help: string;
  /** `lines` takes a value on each line, and `passage` is what a file would hold. */
  readonly control: 'scenario' | 'passage' | 'tick' | 'menu' | 'lines' | 'line';
  readonly choices: readonly string[];
  readonly isNeeded: boolean;
}

export interface Form {
  readonly name: string;
  readonly summary: string;
  readonly blanks: readonly Blank[];
}

/** What is in each control, by its key. A ticked box holds any text but none. */
export type Typed = Readonly<Record<string, string>>;

export interface Filled {
  readonly values: Readonly<Record<string, unknown>>;
  /** Why a control's text gives no value. */
  readonly wrong: Readonly<Record<string, string>>;
}

function controlOf({ schema, scenario, value }: Option): Blank['control'] {
  if (scenario) return 'scenario';
  if (schema === SCENARIO.schema || schema === BESTIARY_FILES.schema) return 'passage';
  if (value === undefined) return 'tick';
  if (schema instanceof z.ZodEnum) return 'menu';
  return schema instanceof z.ZodArray ? 'lines' : 'line';
}

/** Every analysis of the registry, with all that a request for it may hold. */
export const forms = (): Form[] =>
  ANALYSES.map(({ name, summary, arguments: needed, options }) => ({
    name,
    summary,
    blanks: Object.entries({ ...needed, ...options })
      .filter(([, { commandOnly, hidden }]) => !commandOnly && !hidden)
      .map(([key, option]) => ({
        key,
        help: option.help,
        control: controlOf(option),
        choices: option.schema instanceof z.ZodEnum ? option.schema.options.map(String) : [],
        isNeeded: key in needed && !option.schema.safeParse(undefined).success,
      })),
  }));

function valueOf(option: Option, text: string): unknown {
  const control = controlOf(option);
  if (control === 'tick') return true;
  if (control === 'passage' || control === 'scenario') return text;
  return text
    .split('\n')
    .flatMap((line) => line.trim() || [])
    .reduce<unknown>((earlier, line) => readTyped(option, line, earlier), undefined);
}

/** Reads a form as the command reads its flags. A control that is left empty gives nothing. */
export function fillIn({ kind, typed }: { readonly kind: string; readonly typed: Typed }): Filled {
  const analysis = ANALYSES.find(({ name }) => name === kind);
  const values: Record<string, unknown> = {};
  const wrong: Record<string, string> = {};
  for (const [key, option] of Object.entries({ ...analysis?.arguments, ...analysis?.options })) {
    const text = typed[key] ?? '';
    const bounded = key === 'combats' ? { ...option, schema: z.int().min(1).max(MOST_COMBATS) } : option;
    try {
      if (text.trim() !== '') values[key] = valueOf(bounded, text);
    } catch (error) {
      wrong[key] = failureOf(error).message;
    }
  }
  return { values, wrong };
}
