import type { Schema } from './shape.js';

/** schema/scenario.schema.json, which the build writes in. To make it afresh would take each worker a second. */
declare const SCENARIO_SCHEMA: string;

export const PUBLISHED_SCHEMA = JSON.parse(SCENARIO_SCHEMA) as Schema;
