import type { Kind, Problem, Reply, Request } from "./requests";
import type { WorkerMessage } from "./worker";

/** Why a job could not be done, as the user should hear it. */
export class Failure extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.slice(0, 3).map(located).join("\n"));
  }

  static of(error: unknown): Failure {
    if (error instanceof Failure) return error;
    return new Failure([{ file: "", line: 0, message: error instanceof Error ? error.message : String(error) }]);
  }
}

export function located({ file, line, message }: Problem): string {
  if (!file) return message;
  return line > 0 ? `${file}, line ${line}: ${message}` : `${file}: ${message}`;
}

/** A form's change that is refused never reaches the file, so the lines of that would mean nothing to the user. */
export const withoutLinesOf =
  (file: string) =>
  (error: unknown): never => {
    throw new Failure(
      Failure.of(error).problems.map((problem) => (problem.file === file ? { ...problem, file: "" } : problem)),
    );
  };

export interface Watching {
  signal?: AbortSignal;
  onProgress?: (text: string) => void;
}

/** One for a tap, one for a ruling, and one for while a ruling that is out of date runs on. */
const workersKept = 3;
/** Work that nobody wants may run so much longer, since most of it ends sooner than a new worker starts. */
const graceMs = 300;

export const ownFault = (what: string) =>
  new Error(`rollcall has a fault of its own, but your work is safe. (${what})`);

/** Answers requests in workers. They keep nothing, so one that crashes or is stopped takes nothing with it. */
export class Engine {
  private readonly idle: Worker[] = [];

  private constructor(
    private readonly module: WebAssembly.Module,
    private readonly script: string,
  ) {}

  static async load(gzippedWasm: Uint8Array<ArrayBuffer>, workerScript: string): Promise<Engine> {
    const wasm = new Blob([gzippedWasm]).stream().pipeThrough(new DecompressionStream("gzip"));
    const module = await WebAssembly.compile(await new Response(wasm).arrayBuffer());
    return new Engine(module, URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" })));
  }

  /** Starts the workers that will be wanted, so that no tap waits for one. */
  prepare(): void {
    while (this.idle.length < workersKept) this.idle.unshift(this.started());
  }

  /** Rejects with a `Failure` for bad input, and with the signal's reason if that stops it. */
  async ask<K extends Kind>(kind: K, request: Request<K>, watching: Watching = {}): Promise<Reply<K>> {
    const reply = (await this.exchange({ ...request, kind }, watching)) as { problems?: Problem[]; bug?: string };
    if (reply.problems) throw new Failure(reply.problems);
    if (reply.bug) throw ownFault(reply.bug);
    return reply as Reply<K>;
  }

  private started(): Worker {
    const worker = new Worker(this.script);
    worker.postMessage(this.module);
    return worker;
  }

  private exchange(request: object, { signal, onProgress }: Watching): Promise<unknown> {
    signal?.throwIfAborted();
    const worker = this.idle.pop() ?? this.started();
    return new Promise((resolve, reject) => {
      let grace = 0;
      const stop = () => {
        reject(signal?.reason as Error);
        grace = setTimeout(() => release(false), graceMs);
      };
      const release = (isSound: boolean) => {
        clearTimeout(grace);
        signal?.removeEventListener("abort", stop);
        worker.onmessage = worker.onerror = null;
        if (isSound && this.idle.length < workersKept) return void this.idle.push(worker);
        worker.terminate();
        if (this.idle.length < workersKept) this.idle.unshift(this.started());
      };
      const crashed = (what: string) => {
        release(false);
        reject(ownFault(what));
      };

      signal?.addEventListener("abort", stop);
      worker.onerror = (event) => {
        event.preventDefault();
        crashed(event.message);
      };
      worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        if ("crash" in data) return crashed(data.crash);
        if ("progress" in data) return signal?.aborted ? undefined : onProgress?.(data.progress);
        release(true);
        resolve(data.reply);
      };
      worker.postMessage(request);
    });
  }
}
