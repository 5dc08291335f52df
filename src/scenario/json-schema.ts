import { z } from 'zod';
import type { Catalogue } from '../engine/simulator.js';
import { BUILT_IN_RULES } from '../rules/catalogue.js';
import { documentsFor } from './document.js';

/** A JSON Schema for editors. It describes the usual spellings; the reader accepts more. */
export function scenarioJsonSchema(catalogue: Catalogue = BUILT_IN_RULES): Record<string, unknown> {
  const schema = documentsFor(catalogue).scenario.schema.meta({
    title: 'Tiltyard scenario',
    description: 'Who fights whom, and under which rules.',
  });
  // Draft 7 is the latest that editors all support.
  return z.toJSONSchema(schema, { target: 'draft-7' });
}
