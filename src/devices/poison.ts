// After these a process can't use its GPU again. Running out of memory is not one of them.
// Whole texts only: PyTorch's hint about "device-side assertions" follows harmless errors too.
const STICKY = new RegExp(
  [
    'an illegal memory access was encountered',
    'device-side assert triggered',
    'unspecified launch failure',
    'the launch timed out and was terminated',
    'uncorrectable ECC error encountered',
    'an illegal instruction was encountered',
    'misaligned address',
    'hardware stack error',
    'operation not supported on global/shared address space',
    'invalid program counter',
    'CUDA_ERROR_(ILLEGAL_ADDRESS|ASSERT|LAUNCH_FAILED|LAUNCH_TIMEOUT|ECC_UNCORRECTABLE|ILLEGAL_INSTRUCTION|MISALIGNED_ADDRESS|HARDWARE_STACK_ERROR|INVALID_ADDRESS_SPACE|INVALID_PC)\\b',
    '(cuda|hip)Error(IllegalAddress|Assert|LaunchFailure|LaunchTimeout|ECCUncorrectable|ECCNotCorrectable|IllegalInstruction|MisalignedAddress|HardwareStackError|InvalidAddressSpace|InvalidPc)\\b',
  ].join('|'),
  'i',
)

/** The sticky CUDA or HIP error in an exception's text, if it has one. */
export function stickyError(exceptionText: string): string | undefined {
  return STICKY.exec(exceptionText)?.[0]
}
