// What tools/app.sh builds from app/wasm/.
declare module "engine" {
  export interface EngineModule {
    answer(request: string): string;
  }
  export default function createEngine(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
    onProgress(text: string): void;
  }): Promise<EngineModule>;
}
