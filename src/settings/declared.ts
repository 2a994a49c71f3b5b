import type { Kind } from './kinds.ts'

export interface Declared<T = unknown> {
  kind: Kind<T>
  about: string
  /** What holds when no layer gives a value. */
  fallback?: T
  /** For the reference page, where the default is not a plain value. */
  defaultText?: string
}

export function setting<T>(of: Kind<T>, fallback: NoInfer<T>, about: string): Declared<T> & { fallback: T } {
  return { kind: of, fallback, about }
}

export function optional<T>(of: Kind<T>, defaultText: string, about: string): Declared<T> {
  return { kind: of, defaultText, about }
}
