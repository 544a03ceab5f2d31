// What emscripten has in scope where it puts imports.js and interface.js.
declare function addToLibrary(functions: Record<string, (start: number, size: number) => void>): void;
declare const Module: {
  instantiateWasm?: unknown;
  print: () => void;
  printErr: () => void;
  onProgress?: (text: string) => void;
  answer: (request: string) => string | undefined;
};
declare const HEAPU8: Uint8Array;
declare function _malloc(size: number): number;
declare function _free(start: number): void;
declare function _rollcall_answer(start: number, size: number): void;
