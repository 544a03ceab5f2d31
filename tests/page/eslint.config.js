// Run from the repository's root, to which these patterns are then relative.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  ...typescript.configs.recommendedTypeChecked.map((config) => ({ ...config, files: ["lib/**/*.{ts,tsx}"] })),
  { files: ["lib/**/*.{ts,tsx}"], languageOptions: { parserOptions: { projectService: true } } },
  { files: ["lib/rollcall/app/wasm/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["lib/rollcall/app/bundle.js"], languageOptions: { globals: globals.node } },
  {
    files: ["lib/**/*.{js,ts,tsx}"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket", "EventSource"] },
  },
  // Parts of the tests run in the browser.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
