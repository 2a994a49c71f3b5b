import { createHash, randomBytes } from 'node:crypto'

/** 64 bits of SHA-256, in hex. */
export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16)
}

export function nonce(): string {
  return randomBytes(6).toString('hex')
}
