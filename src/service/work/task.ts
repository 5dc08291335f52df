import type { Example } from '../../analysis/rules/list-everything.js';
import type { StoredSummary } from '../../summary/summary.js';
import type { Failure, Problem } from '../../base/failure.js';
import type { Limits } from '../limits.js';
import type { Runs } from '../../store/sql/run-names.js';
import type { Ticket } from '../../store/tickets.js';

/** YAML or JSON text, or the object itself. */
export type Posted = string | object;

export type RunRequest = Ticket['request'];

/** The name of an analysis, with whatever that one takes. */
export interface JobRequest {
  readonly kind: string;
}

/** The first two are JSON text. */
export interface JobAnswer {
  readonly result: Buffer;
  readonly document: Buffer;
  readonly warnings: readonly Problem[];
}

export interface Machines {
  readonly workers?: number | undefined;
  readonly redis?: string | undefined;
}

export interface Query {
  /** They go with the rows, if those are JSON. */
  readonly warnings: readonly Problem[];
  readonly runs: Runs;
  /** With none, the tables are listed. */
  readonly sql: string | undefined;
  readonly arrow: 'file' | 'stream' | undefined;
  readonly limits: Limits;
}

/** A piece of work for a child process. */
export type Task =
  | { readonly do: 'catalogue'; readonly examples: readonly Example[] }
  | { readonly do: 'check'; readonly scenario: Posted }
  | { readonly do: 'check-job'; readonly request: JobRequest }
  | ({ readonly do: 'run'; readonly request: RunRequest; readonly directory: string } & Machines)
  | ({ readonly do: 'job'; readonly request: JobRequest; readonly limits: Limits } & Machines)
  | { readonly do: 'job-report'; readonly document: Uint8Array }
  | ({ readonly do: 'query' } & Query)
  | {
      readonly do: 'replay';
      readonly directory: string;
      readonly combat: number;
      readonly at?: number;
      readonly fight?: number;
      readonly odds?: boolean;
    }
  | { readonly do: 'report'; readonly directory: string };

/** Asks a child to leave off its task and tidy up. */
export const LEAVE_OFF = 'leave-off';

export interface News {
  readonly progress?: number;
  readonly partial?: StoredSummary;
  readonly warning?: string;
}

/** An answer comes as the bytes to send, so that the request thread never has to encode a large one. */
export type Message =
  | { readonly news: News }
  | { readonly answer: Uint8Array; readonly megabytes: number }
  | { readonly failure: Failure; readonly megabytes: number };

/** What a child writes to stderr before it ends itself. Node's own last words contain the same. */
export const OUT_OF_MEMORY = 'out of memory';
