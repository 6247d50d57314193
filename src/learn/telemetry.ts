import { isMainThread } from 'node:worker_threads';
import { AntecedeError } from '../support/errors.ts';

/** Without it, ONNX Runtime stores an id of the machine and reports to Microsoft, from its first session on. */
const VARIABLE = 'ORT_DISABLE_TELEMETRY';

let inMainThread: Promise<void> | undefined;

/** In the main thread, this takes effect before it returns. */
export async function stopTelemetry(): Promise<void> {
  if (isMainThread) {
    process.env[VARIABLE] = '1';
    return;
  }
  // Where the inspector is barred, trust a variable that the worker has inherited.
  inMainThread ??= setInMainThread().catch((error) =>
    process.env[VARIABLE] === '1' ? undefined : Promise.reject(error),
  );
  await inMainThread;
}

/** A worker's `process.env` is a copy, which native code does not see. Only an inspector session reaches the original. */
async function setInMainThread(): Promise<void> {
  // A session does not keep its thread alive.
  const alive = setInterval(() => {}, 1000);
  try {
    const session = new (await import('node:inspector/promises')).Session();
    session.connectToMainThread();
    const { exceptionDetails } = await session
      .post('Runtime.evaluate', { expression: `process.env.${VARIABLE} = '1'` })
      .finally(() => session.disconnect());
    if (exceptionDetails) throw new Error(exceptionDetails.text);
  } catch (error) {
    const cause = `a worker thread cannot turn off ONNX Runtime's telemetry: ${(error as Error).message}`;
    throw new AntecedeError('UNSUPPORTED', cause, { hint: `start the program with ${VARIABLE}=1` });
  } finally {
    clearInterval(alive);
  }
}
