export interface Place {
  file?: string
  line?: number
}

interface Context extends Place {
  /** Whose problem it is. The default, `setup`, is the project's. */
  status?: 'setup' | 'infrastructure'
  /** Evidence that is too long for the message, such as a tool's output. */
  details?: string
}

/** A failure that the user can mend. Its first line names the cause and the cure, and it is shown without a stack. */
export class UserError extends Error {
  readonly context: Context

  constructor(message: string, context: Context = {}) {
    super(message)
    this.context = context
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** What to show for anything thrown. Only our own defects come with a stack. */
export function explain(error: unknown): Context & { message: string } {
  if (error instanceof UserError) return { ...error.context, message: error.message }
  if (error instanceof Error && 'syscall' in error) {
    const message = `${error.message}. Check the path, its permissions and the free disk space.`
    return { message, status: 'infrastructure' }
  }
  return {
    message: `accel-test failed unexpectedly, please report this: ${messageOf(error)}`,
    details: error instanceof Error ? error.stack : undefined,
    status: 'infrastructure',
  }
}
