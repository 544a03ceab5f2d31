#!/usr/bin/env bash
# Runs rollcall with these arguments, first installing what is missing and building it if need be.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

build release rollcall
exec "$root/build/release/bin/rollcall" "$@"
