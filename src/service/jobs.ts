import { randomUUID } from 'node:crypto';
import { Activity, hasEnded } from './activity.js';
import { Refusal } from './refusal.js';
import type { Lane } from './work/lane.js';
import type { JobRequest } from './work/task.js';

interface Job {
  readonly kind: JobRequest['kind'];
  readonly activity: Activity;
}

/** Solves, comparisons and audits. They are kept in memory only. */
export class Jobs {
  private readonly jobs = new Map<string, Job>();

  constructor(
    private readonly lane: Lane,
    private readonly kept: number,
    private readonly workers: number | undefined,
  ) {}

  start(request: JobRequest): string {
    this.lane.requireRoom();
    const id = randomUUID();
    const activity = new Activity(this.lane, { do: 'job', request, workers: this.workers });
    this.jobs.set(id, { kind: request.kind, activity });
    for (const [old, job] of this.jobs)
      if (this.jobs.size > this.kept && hasEnded(job.activity.status)) this.jobs.delete(old);
    return id;
  }

  /** As JSON text, in which the result is the child's own bytes. */
  describe(id: string): string {
    const { kind, activity } = this.find(id);
    const { status, progress, error, answer = 'null' } = activity;
    return `${JSON.stringify({ id, kind, status, progress, error }).slice(0, -1)},"result":${String(answer)}}`;
  }

  async delete(id: string): Promise<void> {
    await this.find(id).activity.cancel();
    this.jobs.delete(id);
  }

  private find(id: string): Job {
    const job = this.jobs.get(id);
    if (!job) throw new Refusal(404, `There is no job "${id}".`);
    return job;
  }
}
