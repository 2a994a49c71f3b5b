/** The workflow that `init` writes: the example's, with what these settings need. */

import { stringify } from 'yaml'
import { asset } from '../../common/assets.ts'
import type { WorkflowNeeds } from '../check/workflows.ts'

const inExpression = (text: string): string => `'${text.replaceAll("'", "''")}'`

function withSecondWave(text: string): string {
  const [first = ''] = /^ {2}test:\n.*?\n\n/ms.exec(text) ?? []
  const second = first
    .replace(/^ *#.*\n/gm, '')
    .replace(
      '  test:\n    needs: plan',
      '  # It starts once the first wave has passed, or had nothing to run.\n  test_2:\n    needs: [plan, test]',
    )
    .replace(
      /if: .*/,
      "if: ${{ !cancelled() && needs.plan.outputs.has_jobs_2 == 'true' && (needs.test.result == 'success' || needs.plan.outputs.has_jobs != 'true') }}",
    )
    .replace('outputs.matrix)', 'outputs.matrix_2)')
  return text
    .replace(first, () => first + second)
    .replace(/^ {6}matrix: (.*)matrix }}\n.*\n/m, (lines) => lines + lines.replace(/matrix|has_jobs/g, '$&_2'))
    .replace(
      'needs: [plan, test]\n    runs-on: ubuntu-latest',
      'needs: [plan, test, test_2]\n    runs-on: ubuntu-latest',
    )
}

/** Any label starts a run. One that no flavor has must not cancel the real run, nor pass for its gate by being skipped. */
function withLabels(text: string, labels: readonly string[]): string {
  const isOther = `github.event.action == 'labeled' && !contains(fromJSON(${inExpression(JSON.stringify(labels))}), github.event.label.name)`
  const line = (key: string, expression: string): string =>
    `${key}: ${stringify(`\${{ ${expression} }}`, { lineWidth: 0 })}`
  return text
    .replace(
      / {2}group: .*\n/,
      () =>
        `  # A label that no flavor has starts a run too, which must cancel nothing.\n  ${line('group', `github.workflow }}-\${{ !(${isOther}) && github.event.pull_request.number || github.run_id`)}`,
    )
    .replace('  plan:\n', () => `  plan:\n    ${line('if', `!(${isOther})`)}`)
    .replace(/ {4}# Plain always.*\n {4}if: always\(\)\n/, () =>
      [
        '    # A skipped job counts as a passed check. So the gate runs even after a cancel, and where it is skipped it has another name.\n',
        `    ${line('name', `${isOther} && 'unrelated label' || 'gate'`)}`,
        `    ${line('if', `always() && !(${isOther})`)}`,
      ].join(''),
    )
}

export function workflowText({ labels, waitsForReady, hasSecondWave }: WorkflowNeeds, defaultBranch = 'main'): string {
  const branch = /^[a-z][\w./-]*$/i.test(defaultBranch) ? defaultBranch : JSON.stringify(defaultBranch)
  const types = [...(labels.length > 0 ? ['labeled'] : []), ...(waitsForReady ? ['ready_for_review'] : [])]
  let text = asset('cli/init/workflow.yml').replace('branches: [main]', () => `branches: [${branch}]`)
  if (types.length > 0)
    text = text.replace('  pull_request:\n', `$&    types: [opened, synchronize, reopened, ${types.join(', ')}]\n`)
  if (hasSecondWave) text = withSecondWave(text)
  return labels.length > 0 ? withLabels(text, labels) : text
}
