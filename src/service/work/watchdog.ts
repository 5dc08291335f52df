// A thread of each child process, so that it acts even while the work has blocked the main one.
import { writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { workerData } from 'node:worker_threads';
import { OUT_OF_MEMORY } from './task.js';

const megabytes = workerData as number;
const die = (): void => void process.kill(process.pid, 'SIGKILL');

// The service never writes to this pipe, and it closes however the service ends.
new Socket({ fd: 0, readable: true, writable: false }).on('error', die).on('close', die).resume();

setInterval(() => {
  if (process.memoryUsage.rss() <= megabytes * 2 ** 20) return;
  try {
    writeSync(2, OUT_OF_MEMORY);
  } finally {
    die();
  }
}, 25);
