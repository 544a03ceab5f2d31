#!/usr/bin/env bash
# Lints the page's script and styles, then drives pages in Chromium.
# usage: tests/page/run.sh ROLLCALL_BINARY
set -euo pipefail

if [[ $# -ne 1 || ! -x $1 ]]; then
  echo "usage: $0 ROLLCALL_BINARY" >&2
  exit 2
fi
ROLLCALL=$(realpath "$1")
if ! CHROMIUM=$(command -v "${CHROMIUM:-chromium}"); then
  echo "$0: there is no chromium on PATH; install Debian's, or name another in CHROMIUM" >&2
  exit 2
fi
export ROLLCALL CHROMIUM

cd "$(dirname "$0")/../.."
source=lib/rollcall/view/page
tools=tests/page/node_modules/.bin

npm ci --prefix tests/page --ignore-scripts --no-audit --no-fund --loglevel=error
"$tools/prettier" --print-width 120 --check "$source"/*.{js,ts,css} tests/page/*.js
"$tools/tsc" --project tests/page
"$tools/eslint" --config tests/page/eslint.config.js --max-warnings 0 "$source" tests/page/*.js
"$tools/stylelint" --config tests/page/stylelint.config.js "$source/*.css"
node --test --test-concurrency=1 --test-reporter=spec tests/page/*.test.js
