import { Failure } from "../engine/engine";
import { History } from "./history";
import { Storage, type Stored } from "./storage";
import { areSame, type Work } from "./work";

/** A piece of work as this tab has it. */
export class OpenWork<W extends Work = Work> {
  readonly history: History<W>;
  /** What its screen remembers while the tab lasts, such as the results of a check. */
  readonly kept = new Map<string, unknown>();
  /** Changes wait for each other, so that each begins from the work that the last one left. */
  queue: Promise<unknown> = Promise.resolve();
  writing: Promise<unknown> = Promise.resolve();

  constructor(
    public id: string,
    public revision: number,
    public title: string,
    work: W,
  ) {
    this.history = new History(work);
  }

  get work(): W {
    return this.history.now;
  }
}

export interface Notice {
  text: string;
  isFailure?: boolean;
  action?: { name: string; run: () => void };
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** All the work in hand, and the piece of it that the page's address names. */
export class Workspace {
  open: OpenWork | null = null;
  stored: Stored[] = [];
  notice: Notice | null = null;
  isNotStored = false;
  onChange: () => void = () => {};

  private readonly storage = new Storage();
  private readonly known = new Map<string, OpenWork>();

  /** Shows what the address names, as the latest tab left it. */
  async followAddress(): Promise<void> {
    const id = location.hash.slice(1);
    const known = this.known.get(id);
    await known?.writing;
    const stored = id ? await this.storing(() => this.storage.find(id)) : undefined;
    if (stored && stored.revision > (known?.revision ?? 0))
      this.known.set(id, new OpenWork(id, stored.revision, stored.title, stored.work));
    if (id !== location.hash.slice(1)) return;
    const open = this.known.get(id) ?? null;
    if (open !== this.open && !this.notice?.action) this.notice = null;
    this.open = open;
    if (!open) this.stored = await this.all();
    this.onChange();
  }

  start(work: Work, title: string): void {
    // The same file, opened again and still unchanged, needs no second entry.
    const same = this.open ? undefined : this.stored.find((each) => areSame(each.work, work));
    if (same) return void (location.hash = same.id);
    const open = new OpenWork(newId(), 0, title, work);
    this.known.set(open.id, open);
    this.open = open;
    this.notice = null;
    history.pushState(null, "", `#${open.id}`);
    this.changed(open);
  }

  change<W extends Work>(open: OpenWork<W>, work: W, how: { run?: string; barrier?: string | null } = {}): void {
    open.history.change(work, how.run);
    if (how.barrier) open.history.forgetPast(how.barrier);
    this.notice = null;
    this.changed(open);
  }

  /** Runs a change after those before it, and tells the user if it fails. Says whether it was made. */
  inTurn(open: OpenWork, change: () => Promise<void> | void): Promise<boolean> {
    const made = open.queue.then(() => this.attempt(change));
    open.queue = made;
    return made;
  }

  async attempt(action: () => Promise<void> | void): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      this.say({ text: Failure.of(error).message, isFailure: true });
      return false;
    }
  }

  step(way: "undo" | "redo"): void {
    const { open } = this;
    if (!open) return;
    void this.inTurn(open, () => {
      const { history } = open;
      if (way === "undo" && !history.canUndo && history.barrier)
        return this.say({ text: `That cannot be taken back: ${history.barrier}.` });
      history[way]();
      this.notice = null;
      this.changed(open);
    });
  }

  rename(open: OpenWork, title: string): void {
    if (!title || title === open.title) return;
    open.title = title;
    this.changed(open);
  }

  async remove({ id, title, work }: Stored): Promise<void> {
    this.known.delete(id);
    await this.storing(() => this.storage.remove(id));
    this.stored = await this.all();
    this.say({ text: `“${title}” is removed.`, action: { name: "Bring it back", run: () => this.start(work, title) } });
  }

  say(notice: Notice | null): void {
    this.notice = notice;
    this.onChange();
  }

  /** The latest first. */
  async all(): Promise<Stored[]> {
    await Promise.all([...this.known.values()].map((open) => open.writing));
    const inThisTab = [...this.known.values()].map((open) => this.asStored(open));
    const stored = (await this.storing(() => this.storage.all())) ?? [];
    return [...inThisTab.filter(({ id }) => !stored.some((each) => each.id === id) && this.isNotStored), ...stored];
  }

  private asStored({ id, revision, title, work }: OpenWork): Stored {
    return { id, revision: revision + 1, changed: Date.now(), title, work };
  }

  private changed(open: OpenWork): void {
    open.writing = open.writing.then(() => this.storing(() => this.write(open)));
    this.onChange();
  }

  /** If another tab has changed it too, both are kept. */
  private async write(open: OpenWork): Promise<void> {
    if (!(await this.storage.write(this.asStored(open)))) {
      this.known.delete(open.id);
      open.id = newId();
      open.revision = 0;
      this.known.set(open.id, open);
      await this.storage.write(this.asStored(open));
      if (open === this.open) history.replaceState(null, "", `#${open.id}`);
      this.say({ text: "Another tab has changed this too, so this tab now has a copy. Both are in the work in hand." });
    }
    ++open.revision;
    if (!this.isNotStored) return;
    this.isNotStored = false;
    this.onChange();
  }

  private async storing<T>(action: () => Promise<T>): Promise<T | undefined> {
    try {
      return await action();
    } catch {
      this.isNotStored = true;
      this.onChange();
      return undefined;
    }
  }
}
