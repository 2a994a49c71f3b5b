#!/bin/bash
# Prepares bash to run the script on standard input, with all its output on standard error.
# Standard output gets the variables that it exported, each ended by a NUL, between two markers.
# shellcheck disable=SC2034
IFS= read -r -d '' __accel_script || true
exec </dev/null 97>&1 1>&2

__accel_exports() {
  { local __accel_status=$?; set +x; } 2>/dev/null
  local IFS=$'\n' __accel_name
  {
    builtin printf '\0begin\0'
    for __accel_name in $(compgen -e); do builtin printf '%s=%s\0' "$__accel_name" "${!__accel_name-}"; done
    builtin printf 'end\0'
  } >&97
  return "$__accel_status"
}

# This serves a script that exits early. The caller also calls it at the end, for one that sets a trap of its own.
trap __accel_exports EXIT
