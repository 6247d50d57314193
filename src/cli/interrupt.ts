import { Worker } from 'node:worker_threads';
import { onExit } from 'signal-exit';
import { builtFile } from '../support/package.ts';
import { watchTemporaryPaths } from '../support/temporary.ts';

/** Past this, the run goes on without the watching thread being ready. */
const START_MS = 2000;

/**
 * Without a listener, Ctrl-C ends the process at once. With one, as while there are temporary files to remove, Node
 * waits for the main thread, which may compute for minutes. So from the first listener on, a thread takes the signal.
 */
export function endPromptlyOnInterrupt(): void {
  const onListener = (event: string | symbol): void => {
    if (event !== 'SIGINT') return;
    process.off('newListener', onListener);
    // When the last listener went, Node would take the signal away from the thread.
    onExit(() => {});
    const ready = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const watcher = new Worker(builtFile('workers/interrupt.worker.js'), { workerData: ready, execArgv: [] });
    watcher.on('message', () => process.emit('SIGINT', 'SIGINT')).on('error', () => {});
    watcher.unref();
    watchTemporaryPaths((path, exists) => watcher.postMessage([path, exists]));
    Atomics.wait(ready, 0, 0, START_MS);
  };
  process.on('newListener', onListener);
}
