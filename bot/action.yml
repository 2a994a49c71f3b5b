name: accel-test bot
description: Answers `/bot run`, `kill`, `skip`, `reuse-pipeline` and `help` in a pull request's comments.
inputs:
  token:
    description: >-
      With `actions: write`, `statuses: write`, `pull-requests: write` and `contents: read`. The gate must post as the
      same account, since the bot believes only its own comments.
    default: ${{ github.token }}
  config:
    description: "The path of the settings file, or the settings as YAML, as the planner gets it. Default: `.github/accel-test.yml`."
  status_context:
    description: The name of the commit status that is the required check.
    default: accel-test
  fork_secrets:
    description: Whether the tests of a fork's commit get `HF_TOKEN` and the variables under `secrets`.
    default: "false"
outputs:
  run:
    description: "`true` if tests are to run, else `false`."
  sha:
    description: The commit to test. Test jobs check it out.
  request:
    description: For the planner and the gate. The gate must run whenever this is set, to end the pending check.
  allows_secrets:
    description: "`false` for a fork's commit, unless `fork_secrets`. Make a test step's secrets depend on it."
runs:
  using: node24
  main: ../dist/bot.js
