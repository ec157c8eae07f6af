#!/usr/bin/env bash
# Runs built fuzzers, one to a core: fuzz.sh SECONDS [NAME...], all of them unless some are named.
# Each goes on from the inputs that its earlier runs kept. One that fails leaves its input in build/fuzz/findings/.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-}
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
  echo "The time for each fuzzer must be a whole number of seconds, not \"$seconds\"." >&2
  exit 2
fi
shift
names=("$@")
[[ $# -gt 0 ]] || mapfile -t names < <(basename --suffix=.dict tests/fuzz/dictionaries/*.dict)

export UBSAN_OPTIONS=print_stacktrace=1
mkdir -p build/fuzz/findings
for name in "${names[@]}"; do
  if [[ ! -x build/fuzz/fuzz_$name ]]; then
    echo "There is no fuzzer \"$name\"." >&2
    exit 2
  fi
done

fuzz() {
  local name=$1 corpus=build/fuzz/corpus/$1 log=build/fuzz/findings/$1.log
  rm -f "$corpus"/seed-*
  node tests/fuzz/seeds.mjs "$name" "$corpus" || return
  # The timeout is there to find hangs, so it leaves room for a loaded machine.
  if FUZZ_SEEDS=1 "build/fuzz/fuzz_$name" "$corpus"/seed-* -timeout=120 2>"$log" &&
    "build/fuzz/fuzz_$name" "$corpus" -dict="tests/fuzz/dictionaries/$name.dict" -max_total_time="$seconds" \
      -max_len=4096 -len_control=20 -timeout=120 -rss_limit_mb=2048 -malloc_limit_mb=256 \
      -artifact_prefix="build/fuzz/findings/$name-" -print_funcs=0 -print_final_stats=1 2>"$log"; then
    echo "$name: $(grep '^Done' "$log")"
  else
    tail -n 80 "$log" >&2
    return 1
  fi
}
export -f fuzz
export seconds
# shellcheck disable=SC2016
printf '%s\n' "${names[@]}" | xargs --max-procs="$(nproc)" --max-args=1 bash -c 'fuzz "$1"' fuzz
