name: accel-test detect-changes
description: >-
  Says which groups of files changed, and makes every filter true where that can't be known.
  It has the inputs and outputs of dorny/paths-filter.
inputs:
  filters:
    description: "Filters as YAML, or the path of a file with them. Default: the built-in filters and the settings file's."
  config:
    description: "The path of the settings file, or the settings as YAML. Default: `.github/accel-test.yml`."
  token:
    description: "For the API, with `pull-requests: read` and `contents: read`. Empty means git alone."
    default: ${{ github.token }}
  base:
    description: >-
      The branch, tag or commit to compare with, outside pull requests. A commit is compared directly, and a name from
      the merge base. The pushed branch's own name means the commit before the push, and `HEAD` uncommitted changes.
  ref:
    description: >-
      The branch, tag or commit whose changes are wanted. Default: the event's. On `issue_comment`, the commit that will
      be tested: if that is no longer the head, every filter is true.
  working-directory:
    description: Where the repository is checked out, relative to the workspace.
  list-files:
    description: "Adds an output `<name>_files` for each filter: `csv`, `json`, `shell`, `escape` or `none`."
    default: none
  initial-fetch-depth:
    description: How many commits to fetch at first when looking for a merge base. It doubles until one is found.
    default: "100"
  predicate-quantifier:
    description: >-
      `some`, `every` or `some-with-excludes`, for paths-filter's own rules. Without it, `!pattern` subtracts and the last
      match wins.
outputs:
  changes:
    description: >-
      The names of the true filters, as a JSON list. Each filter also has the outputs `<name>` (`true` or `false`),
      `<name>_count`, `<name>_files` and, for a list over 127 KiB, `<name>_files_path`.
  change_report:
    description: Every filter with `true` or `false`, as a JSON map, for the root action's input of this name.
  unknown_reason:
    description: Why every filter is true whatever it matched. Empty where the filters speak for themselves.
  src:
    description: "Built in: a file that is in none of `test`, `docs`, `ci` and `deps` changed."
  test:
    description: "Built in: tests, their data or pytest's configuration changed."
  docs:
    description: "Built in: prose or pictures changed."
  ci:
    description: "Built in: workflows or other CI configuration changed."
  deps:
    description: "Built in: packaging, requirements, a lock file or a Dockerfile changed."
  src_test:
    description: "Built in: `src` or `test`."
  src_test_deps:
    description: "Built in: `src`, `test`, `deps` or `ci`, which is anything but `docs`."
  any:
    description: "Built in: any file changed."
runs:
  using: node24
  main: ../dist/detect-changes.js
