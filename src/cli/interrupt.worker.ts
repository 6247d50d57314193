import { rmSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';

/** How long the main thread has to end the run itself, which also releases its locks. */
const GRACE_MS = 200;
const READY = 1;
const port = parentPort as MessagePort;
const state: Int32Array = workerData;

function sleepUntilInterrupt(): void {
  Object.assign(globalThis, {
    sleep() {
      Atomics.store(state, 0, READY);
      Atomics.notify(state, 0);
      for (;;) Atomics.wait(state, 0, READY);
    },
  });
  try {
    // This option is the only way for a thread other than the main one to learn of the signal.
    runInThisContext('sleep()', { breakOnSigint: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
  }
}

function removeTemporaryPaths(): void {
  const paths = new Set<string>();
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) {
    const [path, exists]: [string, boolean] = next.message;
    if (exists) paths.add(path);
    else paths.delete(path);
  }
  for (const path of paths) rmSync(path, { force: true, recursive: true });
}

sleepUntilInterrupt();
port.postMessage('interrupted');
Atomics.wait(state, 0, READY, GRACE_MS);
try {
  removeTemporaryPaths();
} finally {
  process.kill(process.pid, 'SIGINT');
}
