# A comment's run always takes this file, and the settings, from the default branch.
# Actions are named by tag so that the example stays readable. In your copy, pin each to a commit.
name: Bot

# There is no concurrency group for the whole workflow: any comment, a stranger's too, would join it and could
# displace a command. The bot cancels earlier runs itself, once it knows who is asking.
on: # zizmor: ignore[concurrency-limits] as above
  issue_comment:
    types: [created]

permissions: {}

jobs:
  bot:
    name: bot
    # This only spares a runner. The bot decides what is a command, and who may give one.
    if: github.event.issue.pull_request && contains(github.event.comment.body, '/bot')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: write # to cancel earlier runs
      contents: read # to read the settings
      pull-requests: write # to react and reply
      statuses: write # to set the required check
    outputs:
      run: ${{ steps.bot.outputs.run }}
      sha: ${{ steps.bot.outputs.sha }}
      request: ${{ steps.bot.outputs.request }}
      allows_secrets: ${{ steps.bot.outputs.allows_secrets }}
    steps:
      - uses: actions/checkout@v6 # zizmor: ignore[unpinned-uses] by tag, as the top says
        with:
          persist-credentials: false
          sparse-checkout: .github
      - id: bot
        uses: org/accel-test-action/bot@v1 # zizmor: ignore[unpinned-uses] by tag, as the top says

  plan:
    name: plan
    needs: bot
    if: needs.bot.outputs.run == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # to read the settings
      pull-requests: read # to list the changed files
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
      has_jobs: ${{ steps.plan.outputs.has_jobs }}
      plan: ${{ steps.plan.outputs.plan }}
      fail_fast: ${{ steps.plan.outputs.fail_fast }}
    steps:
      - uses: actions/checkout@v6 # zizmor: ignore[unpinned-uses] by tag, as the top says
        with:
          persist-credentials: false
          sparse-checkout: .github
      - id: changes
        uses: org/accel-test-action/detect-changes@v1 # zizmor: ignore[unpinned-uses] by tag, as the top says
        with:
          ref: ${{ needs.bot.outputs.sha }}
      - id: plan
        uses: org/accel-test-action@v1 # zizmor: ignore[unpinned-uses] by tag, as the top says
        with:
          mode: resolve
          flavor: all
          request: ${{ needs.bot.outputs.request }}
          change_report: ${{ steps.changes.outputs.change_report }}

  # The only job with the pull request's code. Its token can only read.
  test:
    needs: [bot, plan]
    if: needs.plan.outputs.has_jobs == 'true'
    name: ${{ matrix.name }}
    strategy:
      fail-fast: ${{ needs.plan.outputs.fail_fast == 'true' }}
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.cloud_runner }}
    continue-on-error: ${{ !matrix.required }}
    # Only an accepted command gets this far. A stage waits for its cancelled forerunner, and takes no second runner.
    concurrency: bot-${{ github.event.issue.number }}-${{ matrix.name }} # zizmor: ignore[concurrency-limits] the bot cancels
    permissions:
      contents: read # to check out the commit
    steps:
      - uses: actions/checkout@v6 # zizmor: ignore[unpinned-uses] by tag, as the top says
        with:
          ref: ${{ needs.bot.outputs.sha }}
          persist-credentials: false
      - id: test
        uses: org/accel-test-action@v1 # zizmor: ignore[unpinned-uses] by tag, as the top says
        with:
          plan: ${{ needs.plan.outputs.plan }}
        env:
          HF_TOKEN: ${{ needs.bot.outputs.allows_secrets == 'true' && secrets.HF_TOKEN || '' }} # zizmor: ignore[secrets-outside-env] the bot has approved this run
      - if: always() && steps.test.outputs.results_dir != ''
        uses: actions/upload-artifact@v7 # zizmor: ignore[unpinned-uses] by tag, as the top says
        with:
          name: ${{ steps.test.outputs.artifact_name }}
          path: ${{ steps.test.outputs.results_dir }}
          include-hidden-files: true

  gate:
    name: gate
    needs: [bot, plan, test]
    # Also after a failure or a cancellation, since this job ends the pending check.
    if: always() && needs.bot.outputs.request != ''
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pull-requests: write # to reply with the verdict
      statuses: write # to set the required check
    steps:
      - uses: actions/download-artifact@v8 # zizmor: ignore[unpinned-uses] by tag, as the top says
        with:
          path: ${{ runner.temp }}/results
      - if: always()
        uses: org/accel-test-action/gate@v1 # zizmor: ignore[unpinned-uses] by tag, as the top says
        with:
          jobs: ${{ toJSON(needs) }}
          request: ${{ needs.bot.outputs.request }}
          plan: ${{ needs.plan.outputs.plan }}
          results: ${{ runner.temp }}/results
