import { createStore, del, get, update, values, type UseStore } from "idb-keyval";
import type { Work } from "./work";

export interface Stored {
  id: string;
  /** Goes up with each write, which is how a tab learns that another has been there. */
  revision: number;
  changed: number;
  title: string;
  work: Work;
}

/** The work in hand, kept by the browser. Each call rejects if the browser will not keep it. */
export class Storage {
  private opened?: UseStore;

  private get store(): UseStore {
    return (this.opened ??= createStore("rollcall", "work"));
  }

  /** The latest first. */
  async all(): Promise<Stored[]> {
    return (await values<Stored>(this.store)).sort((first, second) => second.changed - first.changed);
  }

  async find(id: string): Promise<Stored | undefined> {
    return get<Stored>(id, this.store);
  }

  /** Writes it and says so, unless another tab has written since the revision before this one. */
  async write(stored: Stored): Promise<boolean> {
    let isWritten = true;
    const newer = (now?: Stored) => (now && now.revision !== stored.revision - 1 ? ((isWritten = false), now) : stored);
    await update<Stored>(stored.id, newer, this.store);
    return isWritten;
  }

  async remove(id: string): Promise<void> {
    return del(id, this.store);
  }
}
