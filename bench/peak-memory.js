// Loaded before a measured command, so that the process reports its own peak memory.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread)
  process.on('exit', () => writeSync(2, `peak-kilobytes ${process.resourceUsage().maxRSS}\n`));
