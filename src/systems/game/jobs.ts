import type { Driver } from '../../engine/driver.js';
import type { Casting } from '../../engine/procedure.js';
import type { Figure } from './figure.js';

/** One kind of task. */
export interface Job<Subject> {
  readonly act: (subject: Subject) => void;
  readonly describe: (subject: Subject) => string;
  /** Whom a subject names. A job that comes in the midst of a go has none. */
  readonly casting?: (subject: Subject, at: (id: number) => Figure) => Casting<Subject>;
}

export interface Task {
  readonly job: {
    readonly act: (subject: never) => void;
    readonly describe: (subject: never) => string;
    readonly casting?: (subject: never, at: (id: number) => Figure) => Casting<unknown>;
  };
  readonly subject: unknown;
}

export const task = <Subject>(job: Job<Subject>, subject: Subject): Task => ({ job, subject });

export const describeTask = ({ job, subject }: Task): string => job.describe(subject as never);

export function castingOf({ job, subject }: Task, at: (id: number) => Figure): Casting<Task> | undefined {
  const casting = job.casting?.(subject as never, at);
  return casting && { ...casting, recast: (ids) => ({ job, subject: casting.recast(ids) }) };
}

/** Lets a procedure be written in the order that things happen, whether or not its driver pauses between them. */
export class Jobs {
  private readonly waiting: Task[] = [];

  constructor(private readonly driver: Driver) {}

  /** Does a job after those asked for before it, unless the combat is over by then. Only more of these may follow it. */
  next<Subject>(job: Job<Subject>, subject: Subject): void {
    if (this.isNow(job, subject)) job.act(subject);
  }

  /** The same, except that a job that is to be done at once is left to the caller, into whom V8 can then take it. */
  isNow<Subject>(job: Job<Subject>, subject: Subject): boolean {
    if (!this.driver.pauses) return this.driver.state.outcome === null;
    this.waiting.push({ job, subject });
    return false;
  }

  perform({ job, subject }: Task, agenda: Task[]): void {
    const { waiting } = this;
    // The solver may have left the last task half done.
    if (waiting.length > 0) waiting.length = 0;
    job.act(subject as never);
    while (waiting.length > 0) agenda.push(waiting.pop() as Task);
  }
}
