// Puts the engine, the script, the styles and the examples into one page. tools/app.sh runs it.
// usage: node bundle.js ENGINE_FOLDER PAGE
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { Marked } from "marked";

const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "../../..");
const [engine, page] = process.argv.slice(2).map((path) => resolve(path));

/** @param {string[]} parts */
const read = (...parts) => readFileSync(join(...parts), "utf8");

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundled(entry, options = {}) {
  const common = { absWorkingDir: here, entryPoints: [entry], bundle: true, minify: true, target: "es2022" };
  return buildSync({ ...common, ...options, logLevel: "warning", write: false }).outputFiles[0].text;
}

/**
 * A file of the project, as the script keeps a user's.
 * @param {string} path
 */
function example(path) {
  const bytes = readFileSync(join(root, path));
  const content = path.endsWith(".replay") ? { bytes: bytes.toString("base64") } : { text: bytes.toString() };
  return { name: basename(path), content };
}

function examples() {
  /** @type {{battles: {file: string}[]} & Record<string, string>} */
  const { battles, ...singles } = JSON.parse(read(root, "tools/app_examples.json"));
  return {
    ...Object.fromEntries(Object.entries(singles).map(([job, path]) => [job, example(path)])),
    battles: battles.map((battle) => ({ ...battle, file: example(battle.file) })),
  };
}

/**
 * A page of the manual, or a part of it, without its links, which would lead nowhere.
 * @param {string} name
 * @param {RegExp} part Its first group is kept.
 */
function manualPage(name, part) {
  const text = part.exec(read(root, "docs", `${name}.md`))?.[1];
  if (!text) throw new Error(`docs/${name}.md has nothing like ${part}`);
  const markdown = new Marked({
    renderer: {
      link({ tokens }) {
        return this.parser.parseInline(tokens);
      },
    },
  });
  return markdown.parse(text, { async: false });
}

function licences() {
  const ofPackages = ["preact/LICENSE", "idb-keyval/LICENCE"].map(
    (file) => `== ${file.split("/")[0]}\n\n${read(here, "node_modules", file)}`,
  );
  return [`== rollcall\n\n${read(root, "LICENSE")}`, ...ofPackages, read(engine, "licences.txt")].join("\n");
}

/** @param {string} source */
const policyHash = (source) => `sha256-${createHash("sha256").update(source).digest("base64")}`;

const script = bundled("script/main.tsx", { format: "esm" });
const style = bundled("script/style/all.css");
const data = {
  // A module worker does not start from a disk in Chromium, so this is a classic one.
  worker: bundled("script/engine/worker.ts", { format: "iife", alias: { engine: join(engine, "engine.js") } }),
  wasm: gzipSync(readFileSync(join(engine, "engine.wasm")), { level: 9 }).toString("base64"),
  examples: examples(),
  manual: {
    scripts: manualPage("scripts", /\n(.*)/s),
    modifiers: manualPage("house-rules", /## Modifiers\n(.*?)\n## /s),
  },
  licences: licences(),
};
/** @type {Record<string, string>} */
const values = {
  script,
  style,
  "script-hash": policyHash(script),
  "style-hash": policyHash(style),
  bundled: JSON.stringify(data).replaceAll("<", "\\u003c"),
};
writeFileSync(
  `${page}.part`,
  read(here, "shell.html").replace(/\{\{([\w-]+)\}\}/g, (_, name) => values[name]),
);
renameSync(`${page}.part`, page);
