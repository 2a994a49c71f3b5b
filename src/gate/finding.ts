/** Something that the gate has to say. */
export interface Finding {
  /** `tests` and `infrastructure` are failures that a run reported. `evidence` is a gap in the proof that tests ran. */
  kind: 'tests' | 'infrastructure' | 'evidence' | 'job' | 'waiting'
  message: string
  /** Otherwise it is a warning. */
  isFatal: boolean
  flavor?: string
}

export function anyFatal(findings: readonly Finding[]): boolean {
  return findings.some(({ isFatal }) => isFatal)
}
