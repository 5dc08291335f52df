#!/usr/bin/env node
import { loadBundle } from './load-bundle.js';

await loadBundle().runProgram(process.argv.slice(2));
