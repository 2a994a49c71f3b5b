import * as z from 'zod/mini'
import { amount, checked, type Kind, label, matching, script, variables } from './kinds.ts'

const step = z.strictObject({
  name: label.schema,
  run: script.schema.check(z.refine((text) => text.trim() !== '')),
  timeout_minutes: z.optional(amount.schema),
})

export type SuiteStep = z.output<typeof step>

function checkNames(list: readonly SuiteStep[]): void {
  const twin = list.find(({ name }, index) => list.findIndex((other) => other.name === name) < index)
  if (twin) throw new Error(`two are called "${twin.name}", and a name is a step's id in the results`)
}

export const steps: Kind<SuiteStep[]> = {
  schema: checked(z.array(step).check(z.minLength(1)), checkNames),
  expected: 'a list of steps, each a map with name, run and perhaps timeout_minutes',
  isYaml: () => true,
}

const build = z.strictObject({
  file: z.nullish(label.schema),
  context: z.nullish(label.schema),
  args: z.nullish(variables.schema),
  platform: z.nullish(matching(/^\w+\/\w+(\/\w+)?$/, 'one platform').schema),
  target: z.nullish(label.schema),
})

export const imageBuild: Kind<z.output<typeof build>> = {
  schema: build,
  expected: 'a map with any of file, context, args (a map), target and one platform such as linux/arm64',
  isYaml: () => true,
  mergesByKey: true,
}
