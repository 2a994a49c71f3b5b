name: accel-test gate
description: >-
  One required check. It holds the results against the plan, so that green means every planned test ran once.
  Without a plan it is re-actors/alls-green.
inputs:
  jobs:
    description: "`toJSON(needs)`."
    required: true
  allowed-failures:
    description: Jobs that may end in any way, as a JSON list or between commas.
    default: "[]"
  allowed-skips:
    description: Jobs that may be skipped. It adds to `allowed-failures`, and never excuses a planned shard.
    default: "[]"
  plan:
    description: The planner's `plan` output. An empty one is an error.
    default: none
  results:
    description: The folder that the shards' artifacts were downloaded to. It needs `plan`, and is not used if that has a store.
  store:
    description: Where this runner has the plan's folder, if not at the planner's path.
  planned_jobs:
    description: The jobs that run the plan. Only they may be skipped when it has no shards.
    default: test
  durations:
    description: A timings file to merge this run's timings into, for the next plan. It is made if it is missing.
  request:
    description: The bot's `request` output. It alone decides whether and where the verdict is posted.
  status_context:
    description: Without a `request`, the name of a commit status to post the verdict as. By default none is posted.
  token:
    description: >-
      To post with: `statuses: write`, and with a `request` also `pull-requests: write`. To read the history of
      `store: github`: `actions: read` and `contents: read`.
    default: ${{ github.token }}
outputs:
  success:
    description: "`true` or `false`."
  failure:
    description: "`true` or `false`."
  result:
    description: "`success` or `failure`."
  durations_updated:
    description: Whether the file of `durations` was written, and so is worth caching.
runs:
  using: node24
  main: ../dist/gate.js
