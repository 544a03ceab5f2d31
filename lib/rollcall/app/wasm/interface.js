// Emscripten puts this at the start of `createEngine`, where it can reach the module's memory.
//   const engine = await createEngine({instantiateWasm, onProgress(text) {}});
//   const reply = engine.answer(request);

/* exported hearProgress, hearReply */
/* global Module, HEAPU8, _malloc, _free, _rollcall_answer */

// Without it emscripten would fetch the module.
if (!Module.instantiateWasm) throw new TypeError("createEngine needs instantiateWasm");
Module.print = Module.printErr = () => {};

/** @type {string | undefined} */
let reply;
/** @type {Error | undefined} */
let failure;

/** @type {(start: number, size: number) => string} */
const textAt = (start, size) => new TextDecoder().decode(HEAPU8.subarray(start, start + size));

/** @type {(start: number, size: number) => void} */
function hearProgress(start, size) {
  Module.onProgress?.(textAt(start, size));
}

/** @type {(start: number, size: number) => void} */
function hearReply(start, size) {
  reply = textAt(start, size);
}

Module.answer = (request) => {
  if (failure) throw failure;
  const bytes = new TextEncoder().encode(request);
  const start = _malloc(bytes.length);
  if (!start) throw new RangeError("the engine has no memory for this request");
  HEAPU8.set(bytes, start);
  try {
    _rollcall_answer(start, bytes.length);
    _free(start);
    return reply;
  } catch (error) {
    // The call was cut short, so its stack and memory are in no state for another.
    failure = error instanceof Error ? error : new Error("the engine stopped", { cause: error });
    throw failure;
  } finally {
    reply = undefined;
  }
};
