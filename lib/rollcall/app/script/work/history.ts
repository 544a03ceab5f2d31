/** A value with its past, for undo and redo. */
export class History<T> {
  private past: T[] = [];
  private future: T[] = [];
  private lastRun = "";
  /** Why the past is gone, if it is. */
  barrier = "";

  constructor(public now: T) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes of one `run`, such as keys typed into one text, are undone together. */
  change(value: T, run = ""): void {
    if (!run || run !== this.lastRun) this.past.push(this.now);
    this.future = [];
    this.lastRun = run;
    this.now = value;
  }

  forgetPast(barrier: string): void {
    this.past = [];
    this.barrier = barrier;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: T[], to: T[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.now);
    this.now = value;
    this.lastRun = "";
  }
}
