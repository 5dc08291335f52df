import { Channel } from '../work/channel.js';

/** As much of a pool of threads as a batch and a lab use, on Web Workers. */
export class Piscina {
  private readonly all: Channel[] = [];
  private readonly idle: Channel[] = [];
  private readonly waiting: ((channel: Channel) => void)[] = [];

  constructor(private readonly options: { readonly maxThreads: number }) {}

  async run(order: object): Promise<unknown> {
    const channel = this.idle.pop() ?? (await this.next());
    try {
      return await channel.ask('piece', order);
    } finally {
      const next = this.waiting.shift();
      if (next) next(channel);
      else this.idle.push(channel);
    }
  }

  private next(): Channel | Promise<Channel> {
    if (this.all.length >= this.options.maxThreads)
      return new Promise((resolve) => this.waiting.push(resolve));
    const channel = new Channel(location.href);
    this.all.push(channel);
    return channel;
  }

  /** A worker that dies fails its piece of work, so there is nothing more to hear. */
  on(): this {
    return this;
  }

  destroy(): Promise<void> {
    this.waiting.length = 0;
    for (const channel of this.all) channel.close();
    return Promise.resolve();
  }
}
