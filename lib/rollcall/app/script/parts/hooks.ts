import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app-context";
import type { OpenWork } from "../work/workspace";

/** State that is still there when the user comes back to a piece of work. */
export function useKept<T>(open: OpenWork, key: string, first: T): [T, (value: T) => void] {
  const [value, setValue] = useState(open.kept.has(key) ? (open.kept.get(key) as T) : first);
  const keep = (next: T) => {
    open.kept.set(key, next);
    setValue(next);
  };
  return [value, keep];
}

/** The replies that came with changes to a piece of work, so that showing or undoing one need not ask again. */
export function useReplies<R>(open: OpenWork): WeakMap<object, R> {
  if (!open.kept.has("replies")) open.kept.set("replies", new WeakMap());
  return open.kept.get("replies") as WeakMap<object, R>;
}

export function useTitle(open: OpenWork, title: string | undefined): void {
  const { workspace } = useApp();
  useEffect(() => workspace.rename(open, title ?? ""), [title]);
}

/** Whether the screen is at least so many rem wide. */
export function useIsWide(rem: number): boolean {
  const [query] = useState(() => matchMedia(`(width >= ${rem}rem)`));
  const [isWide, setIsWide] = useState(query.matches);
  useEffect(() => {
    const changed = () => setIsWide(query.matches);
    query.addEventListener("change", changed);
    return () => query.removeEventListener("change", changed);
  }, []);
  return isWide;
}
