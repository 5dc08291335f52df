import { workerData, type MessagePort } from 'node:worker_threads';
import type { TableData } from '../../events/arrow-decode.js';
import type { TableName } from '../../events/arrow-schema.js';
import { messageOf } from '../../scenario/failure.js';

/** What the two threads share. `answered` is set to 1 once a reply is waiting at the other end of `port`. */
export interface Line {
  readonly port: MessagePort;
  readonly answered: Int32Array;
}

export interface Order {
  readonly table: TableName;
  readonly pattern: string;
}

/** `unreadable` is the file's fault, and `unavailable` is not. */
export type Reply = { data: TableData } | { unreadable: string } | { unavailable: string };

const { port, answered } = workerData as Line;

// The other thread is blocked and would not hear of a crash, so even a failure to load must become a reply.
async function start(): Promise<(order: Order) => Promise<TableData>> {
  const { openDuckDB } = await import('./duckdb.js');
  const { readColumns } = await import('./read-columns.js');
  const connection = await (await openDuckDB()).connect();
  return ({ table, pattern }) => readColumns(connection, table, pattern);
}

let reader: ReturnType<typeof start> | undefined;

async function answer(order: Order): Promise<void> {
  const reply = await (reader ??= start()).then(
    (read) =>
      read(order).then(
        (data): Reply => ({ data }),
        (error: unknown): Reply => ({ unreadable: messageOf(error) }),
      ),
    (error: unknown): Reply => ({ unavailable: messageOf(error) }),
  );
  const buffers = 'data' in reply ? reply.data.columns.map(({ values }) => values.buffer as ArrayBuffer) : [];
  port.postMessage(reply, buffers);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

port.on('message', (order: Order) => void answer(order));
