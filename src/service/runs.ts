import { randomBytes } from 'node:crypto';
import { isLeft, isRight } from 'fp-ts/lib/Either.js';
import type { StoredRun } from '../store/run/stored-run.js';
import { failureOf, messageOf } from '../base/failure.js';
import { trueSummaryOf } from '../store/verify/verify-run.js';
import type { RunSummary, StoredSummary } from '../summary/summary.js';
import { Activity, hasEnded, type Status } from './activity.js';
import { Refusal } from './refusal.js';
import { RunFolder } from './run-folder.js';
import { Tickets, type Ticket } from '../store/tickets.js';
import type { Lane } from './work/lane.js';
import type { Machines, RunRequest } from './work/task.js';

export interface RunView {
  readonly id: string;
  readonly status: Status;
  readonly progress: number;
  readonly summary: RunSummary | null;
  readonly partial?: StoredSummary | undefined;
  readonly warning?: string | undefined;
  readonly error?: string | undefined;
}

/** A run as the list of them has it. */
export interface ListedRun extends RunView {
  readonly date: string;
  readonly bytes: number;
}

/** Every run in a folder: those stored there, and those that this service has been asked for. */
export class Runs {
  private readonly folder: RunFolder;
  private readonly tickets: Tickets;
  /** Those that had to be counted again. */
  private readonly summaries = new Map<string, StoredSummary>();
  private readonly unfinished = new Map<string, { ticket: Ticket; activity?: Activity }>();
  private stopping = false;

  constructor(
    folder: string,
    private readonly lane: Lane,
    private readonly machines: Machines,
    private readonly onWarning: (message: string) => void,
  ) {
    this.folder = new RunFolder(folder);
    this.tickets = new Tickets(folder);
  }

  /** Takes up what an earlier service left. */
  async resume(): Promise<void> {
    for (const [id, ticket] of this.tickets.readAll(this.onWarning)) {
      const stored = await this.folder.find(id);
      if (stored && isRight(stored.manifest)) this.tickets.remove(id);
      else if (ticket.ending) this.unfinished.set(id, { ticket });
      else this.play(id, ticket);
    }
  }

  /** From now on, a run that ends early keeps its ticket as it is, for the next service to take up. */
  stop(): void {
    this.stopping = true;
  }

  start(request: RunRequest): string {
    this.lane.requireRoom();
    const id = `run-${randomBytes(6).toString('hex')}`;
    const ticket: Ticket = { format: 1, created: new Date().toISOString(), request };
    this.tickets.write(id, ticket);
    this.play(id, ticket);
    return id;
  }

  /** Newest first. */
  async list(): Promise<ListedRun[]> {
    const found: ListedRun[] = [];
    for (const id of new Set([...this.unfinished.keys(), ...(await this.folder.names())])) {
      const date = this.unfinished.get(id)?.ticket.created ?? (await this.folder.find(id))?.time;
      const view = date === undefined ? undefined : await this.look(id);
      if (date !== undefined && view) found.push({ ...view, date, bytes: await this.folder.bytesOf(id) });
    }
    return found.sort((a, b) => b.date.localeCompare(a.date));
  }

  async view(id: string): Promise<RunView> {
    const view = await this.look(id);
    if (!view) throw new Refusal(404, `There is no run "${id}".`);
    return view;
  }

  async finished(id: string): Promise<StoredRun> {
    const { status } = await this.view(id);
    const stored = status === 'done' ? await this.folder.find(id) : undefined;
    if (!stored || isLeft(stored.manifest))
      throw new Refusal(409, `Only a run that is done can be read, and the status of this one is ${status}.`);
    return { directory: this.folder.directoryOf(id), manifest: stored.manifest.right };
  }

  async cancel(id: string): Promise<RunView> {
    const { status } = await this.view(id);
    if (hasEnded(status) && status !== 'cancelled')
      throw new Refusal(409, `The run has already ended: its status is ${status}.`);
    await this.unfinished.get(id)?.activity?.cancel();
    return this.view(id);
  }

  async delete(id: string): Promise<void> {
    await this.view(id);
    await this.unfinished.get(id)?.activity?.cancel();
    await this.folder.remove(id);
    this.tickets.remove(id);
    this.unfinished.delete(id);
    this.summaries.delete(id);
  }

  private async look(id: string): Promise<RunView | undefined> {
    const activity = this.unfinished.get(id)?.activity;
    if (activity && !hasEnded(activity.status)) {
      const { status, progress, partial, warning } = activity;
      return { id, status, progress, summary: null, partial, warning };
    }
    const manifest = (await this.folder.find(id))?.manifest;
    // Whatever became of our own attempt, another process may have finished the run.
    if (manifest && isRight(manifest)) {
      const directory = this.folder.directoryOf(id);
      try {
        const stored =
          this.summaries.get(id) ?? (await trueSummaryOf({ directory, manifest: manifest.right }));
        if (stored !== manifest.right.summary) this.summaries.set(id, stored);
        return { id, status: 'done', progress: 1, summary: { ...stored, directory } };
      } catch (error) {
        return { id, status: 'failed', progress: 0, summary: null, error: failureOf(error).message };
      }
    }
    const ending = this.unfinished.get(id)?.ticket.ending;
    if (ending) return { id, ...ending, summary: null };
    if (activity && this.stopping) return { id, status: 'queued', progress: 0, summary: null };
    return manifest && { id, status: 'failed', progress: 0, summary: null, error: manifest.left.message };
  }

  private play(id: string, ticket: Ticket): void {
    const directory = this.folder.directoryOf(id);
    const task = { do: 'run', request: ticket.request, directory, ...this.machines } as const;
    const activity = new Activity(this.lane, task, (message) => this.onWarning(`${id}: ${message}`));
    this.unfinished.set(id, { ticket, activity });
    activity.ended
      .then(() => this.settle(id, ticket, activity))
      .catch((error: unknown) =>
        this.onWarning(`The end of ${id} could not be recorded: ${messageOf(error)}`),
      );
  }

  private settle(id: string, ticket: Ticket, { status, progress, error }: Activity): void {
    if (status === 'done') {
      this.unfinished.delete(id);
      this.tickets.remove(id);
    } else if (status === 'cancelled' || (status === 'failed' && !this.stopping)) {
      const ended = { ...ticket, ending: { status, progress, error } };
      this.unfinished.set(id, { ticket: ended });
      this.tickets.write(id, ended);
    }
  }
}
