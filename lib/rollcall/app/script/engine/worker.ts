// One engine, off the page's thread. Its first message is the compiled module, and each later one a request.
import createEngine, { type EngineModule } from "engine";

export type WorkerMessage = { progress: string } | { reply: unknown } | { crash: string };

const tell = (message: WorkerMessage) => postMessage(message);

function started(module: WebAssembly.Module): Promise<EngineModule> {
  return new Promise((resolve, reject) => {
    createEngine({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
      onProgress: (progress) => tell({ progress }),
    }).then(resolve, reject);
  });
}

let engine: Promise<EngineModule>;

onmessage = async ({ data }: MessageEvent<unknown>) => {
  try {
    if (data instanceof WebAssembly.Module) await (engine = started(data));
    else tell({ reply: JSON.parse((await engine).answer(JSON.stringify(data))) });
  } catch (error) {
    tell({ crash: String(error) });
  }
};
