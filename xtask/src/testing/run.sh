#!/bin/sh
# Written by `cargo xtask test-gpu`.
# Usage: run.sh [cuda] [hip] [opencl]
# Runs the bundled tests and examples of those APIs, or of all. Exits with 1 if any fails.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/gpu-tests" && pwd) || exit 2
summary=''
failures=0

record() {
    summary="$summary$(printf '%-7s %s' "$1" "$2")
"
    [ "$1" = ok ] || failures=$((failures + 1))
}

# run LABEL COMMAND...
run() {
    label=$1
    shift
    printf '\n=== %s\n' "$label"
    if "$@" </dev/null; then record ok "$label"; else record FAILED "$label: exit status $?"; fi
}

# run_tests LABEL COMMAND...
run_tests() {
    label=$1
    shift
    if ! list=$("$@" --ignored --list); then
        record FAILED "$label: the program does not start"
    elif count=$(printf '%s\n' "$list" | grep -c ': test$'); then
        # One at a time: tests share the device, and a stream capture forbids calls on other threads.
        run "$label, $count in all" "$@" --ignored --test-threads=1
    else
        record FAILED "$label: no test ran"
    fi
}

# The loader prefers a runtime that is already in the process to any that is installed.
run_tests_with_each_cudart() {
    for folder in "$root"/cudart/*; do
        version=${folder##*/}
        run_tests "$1 with libcudart $version" env LIVE_VERSION="$version" \
            LD_LIBRARY_PATH="$folder${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" \
            LD_PRELOAD="libcudart.so.${version%.*}${LD_PRELOAD:+:$LD_PRELOAD}" "$2"
    done
}

run_api() {
    export LIVE_FILES="$root/$1/files"
    for program in "$root/$1"/tests/*; do
        [ -f "$program" ] || continue
        name=${program##*/}
        case $1/$name in
            cuda/gpu_driver*) run_tests "$1 $name" "$program" ;;
            cuda/*) run_tests_with_each_cudart "$1 $name" "$program" ;;
            *) run_tests "$1 $name" "$program" ;;
        esac
    done
    for program in "$root/$1"/examples/*; do
        [ -f "$program" ] || continue
        run "$1 example ${program##*/}" "$program"
    done
}

for api; do
    if [ ! -d "$root/$api/tests" ]; then
        echo "error: this bundle has no tests for '$api'. Usage: run.sh [cuda] [hip] [opencl]" >&2
        exit 2
    fi
done
[ $# -gt 0 ] || set -- cuda hip opencl
for api in "$@" any; do
    run_api "$api"
done

[ -n "$summary" ] || record FAILED 'nothing ran'
printf '\n%s' "$summary"
[ "$failures" -eq 0 ]
