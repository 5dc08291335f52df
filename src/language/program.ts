/** Does one thing, and gives the place to go on from if that is not the next. */
export type Instruction<Frame> = (frame: Frame) => number | undefined;

/** Steps laid out flat, so that a number says where a run has got to, and it can wait while a wound is dealt with. */
export class Program<Frame, Other = never> {
  /** `Other` is a kind of instruction that whoever runs them knows. */
  readonly instructions: (Instruction<Frame> | Other)[] = [];

  /** @param name Tells it from the other programs of its rule. */
  constructor(readonly name: string) {}

  add(act: (frame: Frame) => void): void {
    this.instructions.push((frame) => {
      act(frame);
      return undefined;
    });
  }

  /** Each arm adds its own instructions. `pick` gives the number of the arm to run, or −1 for none. */
  branch(pick: (frame: Frame) => number, arms: readonly (() => void)[]): void {
    const { instructions } = this;
    const starts: number[] = [];
    const end = { at: 0 };
    instructions.push((frame) => {
      const arm = pick(frame);
      // A negative index would be looked up as a name.
      return arm < 0 ? end.at : (starts[arm] ?? end.at);
    });
    for (const arm of arms) {
      if (starts.length > 0) instructions.push(() => end.at);
      starts.push(instructions.length);
      arm();
    }
    end.at = instructions.length;
  }

  onlyIf(test: (frame: Frame) => boolean, body: () => void): void {
    this.branch((frame) => (test(frame) ? 0 : -1), [body]);
  }

  /** Runs the body for as long as `advance` says that there is another lap. */
  loop(advance: (frame: Frame) => boolean, body: () => void): void {
    const top = this.instructions.length;
    this.onlyIf(advance, () => {
      body();
      this.instructions.push(() => top);
    });
  }
}
