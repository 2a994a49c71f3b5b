// Ten ordinary faults, each in the third test of five. The benchmark imports this too, so it needs nothing of Vitest.

/** `outcome` is the right one for the third test, given one retry and a time limit. The other four pass. */
export const FAULTS = {
  segfault: { code: 'ctypes.string_at(0)', outcome: 'crashed' },
  abort: { code: 'os.write(2, b"Memory access fault by GPU\\n"); os.abort()', outcome: 'crashed' },
  sigkill: { code: 'os.kill(os.getpid(), signal.SIGKILL)', outcome: 'crashed' },
  os_exit: { code: 'os._exit(0)', outcome: 'crashed' },
  pytest_exit: { code: 'pytest.exit("enough", returncode=0)', outcome: 'crashed' },
  python_hang: { code: 'time.sleep(3600)', outcome: 'timeout' },
  // A deadlock that holds the GIL, so no Python signal handler or thread can run.
  native_hang: {
    code: 'lock = ctypes.create_string_buffer(64); [ctypes.PyDLL(None).pthread_mutex_lock(lock) for _ in "12"]',
    outcome: 'timeout',
  },
  sticky_error: { code: 'os.environ["DEVICE_IS_POISONED"] = "1"; use_device()', outcome: 'failed' },
  exit_hang: { code: 'threading.Thread(target=time.sleep, args=[3600]).start()', outcome: 'passed' },
  flake: { code: 'assert not leaked, "an earlier test leaked"', outcome: 'flaky' },
}

export type Fault = keyof typeof FAULTS

/** The line of the fault in its file. */
export const FAULT_LINE = 18

/** A test file, with `test_1` to `test_5`, whose third test runs one line of code. */
export function fiveTests(code: string) {
  return `import ctypes, os, signal, threading, time
import pytest

leaked = []

def use_device():
    if "DEVICE_IS_POISONED" in os.environ:
        raise RuntimeError("CUDA error: an illegal memory access was encountered")

def test_1():
    use_device()

def test_2():
    use_device()
    leaked.append(2)

def test_3():
    ${code}

def test_4():
    use_device()

def test_5():
    use_device()
`
}

/** A project with the file `test_<name>.py` for each of these faults. */
export function faultFiles(names: Fault[]) {
  return Object.fromEntries(names.map((name) => [`test_${name}.py`, fiveTests(FAULTS[name].code)]))
}

/** The right outcome of each test of that project. */
export function rightOutcomes(names: Fault[]) {
  const five = (name: Fault) =>
    [1, 2, 3, 4, 5].map((n) => [`test_${name}.py::test_${n}`, n === 3 ? FAULTS[name].outcome : 'passed'])
  return Object.fromEntries(names.flatMap(five))
}
