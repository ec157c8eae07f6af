# shellcheck shell=bash
# Runs stages of `./run test-all`. Each is a command of ./run, in a process of its own, so that one failure stops no other.

declare -A command_of_stage=(
  [test]=test [touch]=test-touch [lag]=test-lag [browsers]=test-browsers [slow]=test-slow
  [asan]=test-asan [tsan]=test-tsan [fuzz]=fuzz [install]=test-install
)
all_stages=(test touch lag browsers slow asan tsan fuzz install)

# The commit and whatever differs from it, so that a pass is never taken for other code.
fingerprint_of_checkout() {
  {
    git rev-parse HEAD
    git diff HEAD
    git ls-files -z --others --exclude-standard | xargs -0 --no-run-if-empty sha256sum
  } | sha256sum | cut -c1-16
}

minutes_and_seconds() {
  printf '%d:%02d' $(($1 / 60)) $(($1 % 60))
}

# Runs the stages named. With none named, runs all but those that an unfinished run passed on the same code.
run_stages() {
  local stage began records report=() failed=() stages=("$@")
  for stage in "$@"; do
    [[ -v command_of_stage[$stage] ]] && continue
    echo "There is no stage \"$stage\". The stages are: ${all_stages[*]}." >&2
    return 2
  done
  [[ $# -gt 0 ]] || stages=("${all_stages[@]}")
  records=build/passed-stages/$(fingerprint_of_checkout)
  mkdir -p "$records"
  trap 'exit 130' INT

  for stage in "${stages[@]}"; do
    if [[ $# -eq 0 && -f $records/$stage ]]; then
      report+=("$stage: passed earlier")
      continue
    fi
    echo "=== $stage"
    began=$SECONDS
    rm -f "$records/$stage"
    if ./run "${command_of_stage[$stage]}"; then
      touch "$records/$stage"
      report+=("$stage: passed in $(minutes_and_seconds $((SECONDS - began)))")
    else
      failed+=("$stage")
      report+=("$stage: FAILED after $(minutes_and_seconds $((SECONDS - began)))")
    fi
  done

  printf '%s\n' "" "${report[@]}"
  if [[ ${#failed[@]} -gt 0 ]]; then
    echo "To run the failed stages again: ./run test-all ${failed[*]}" >&2
    return 1
  fi
  [[ $# -gt 0 ]] || rm -rf build/passed-stages
}
