import { useEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../app-context";
import { Failure } from "./engine";
import type { Kind, Reply, Request } from "./requests";

export interface Answer<R> {
  /** The latest good one, which may be to an earlier request. */
  reply?: R;
  failure?: Failure;
  /** Whether the present request has yet to be answered. */
  isWaiting: boolean;
  isStopped?: boolean;
  progress?: string;
}

/** Two requests are the same if they have the very same files, and all else is equal. */
function useRequestKey(request: { files?: object } | null): object | null {
  const { files, ...rest } = request ?? {};
  const text = request && JSON.stringify(rest);
  const last = useRef<{ files?: object; text: string | null } | null>(null);
  if (!last.current || last.current.files !== files || last.current.text !== text) last.current = { files, text };
  return request && last.current;
}

interface Asking<R> {
  /** So long a pause is awaited before asking, for what is costly and soon out of date. */
  delayMs?: number;
  /** The reply, if it is at hand already. */
  known?: R;
}

/** Asks the engine whenever the request changes, and stops the work on the one before. Null asks nothing. */
export function useAnswer<K extends Kind>(
  kind: K,
  request: Request<K> | null,
  { delayMs = 0, known }: Asking<Reply<K>> = {},
): Answer<Reply<K>> & { stop: () => void } {
  const { engine } = useApp();
  const key = useRequestKey(request);
  const [state, setState] = useState<{ key?: object; failure?: Failure; isStopped?: boolean }>({});
  const [progress, setProgress] = useState<{ key: object; text: string }>();
  const reply = useRef<Reply<K> | undefined>(undefined);
  const stop = useRef(() => {});
  if (known) reply.current = known;

  useEffect(() => {
    if (!request || !key || known) return;
    const controller = new AbortController();
    const { signal } = controller;
    const ask = () =>
      engine.ask(kind, request, { signal, onProgress: (text) => setProgress({ key, text }) }).then(
        (answered) => {
          reply.current = answered;
          setState({ key });
        },
        (error: unknown) => signal.aborted || setState({ key, failure: Failure.of(error) }),
      );
    const due = delayMs > 0 ? setTimeout(() => void ask(), delayMs) : void ask();
    stop.current = () => {
      controller.abort();
      setState({ key, isStopped: true });
    };
    return () => {
      clearTimeout(due);
      controller.abort();
    };
  }, [key]);

  const isAnswered = state.key === key && !known;
  return {
    reply: reply.current,
    failure: isAnswered ? state.failure : undefined,
    isStopped: isAnswered && state.isStopped,
    isWaiting: key !== null && !isAnswered && !known,
    progress: progress?.key === key ? progress.text : undefined,
    stop: () => stop.current(),
  };
}

/** The reply, if it is to the present request. */
export function fresh<R>({ reply, isWaiting, failure, isStopped }: Answer<R>): R | undefined {
  return isWaiting || failure || isStopped ? undefined : reply;
}
