#!/usr/bin/env bash
# Lints the scripts and styles of the page and the app, then drives both in browsers. tools/app.sh must have run.
# usage: tests/page/run.sh ROLLCALL_BINARY
set -euo pipefail

fail() {
  echo "$1" >&2
  exit 2
}

[[ $# -eq 1 && -x $1 ]] || fail "usage: $0 ROLLCALL_BINARY"
ROLLCALL=$(realpath "$1")
CHROMIUM=$(command -v "${CHROMIUM:-chromium}") ||
  fail "$0: there is no chromium on PATH; install Debian's, or name another in CHROMIUM"
FIREFOX=$(command -v "${FIREFOX:-firefox-esr}") ||
  fail "$0: there is no firefox-esr on PATH; install Debian's, or name another in FIREFOX"
export ROLLCALL CHROMIUM FIREFOX

cd "$(dirname "$0")/../.."
[[ -f build/app/rollcall.html ]] || fail "$0: the app is not built; run tools/app.sh"
page=lib/rollcall/view/page
app=lib/rollcall/app
tools=tests/page/node_modules/.bin

npm ci --prefix tests/page --ignore-scripts --no-audit --no-fund --loglevel=error
scripts=("$page"/*.js "$app"/{script,wasm/*.js,bundle.js} tests/page/{*.js,app})
"$tools/prettier" --print-width 120 --check "${scripts[@]}" "$page"/*.{ts,css} "$app"/wasm/*.ts
for project in tests/page "$app" "$app/tsconfig.bundle.json"; do "$tools/tsc" --project "$project"; done
"$tools/eslint" --config tests/page/eslint.config.js --max-warnings 0 "${scripts[@]}"
"$tools/stylelint" --config tests/page/stylelint.config.js "$page/*.css" "$app/script/style/*.css"
node --test --test-concurrency=2 --test-reporter=spec tests/page/*.test.js tests/page/app/*.test.js
