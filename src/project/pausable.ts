import { setImmediate } from 'node:timers/promises';
import { throwIfCancelled } from '../support/cancellation.ts';

/** Work that can pause, so that a signal or a progress bar gets its turn. */
export type Pausable<Result> = Generator<void, Result>;

const MILLISECONDS_BETWEEN_TURNS = 100;
const STEPS_BETWEEN_CLOCK_READINGS = 16;

export function runAtOnce<Result>(work: Pausable<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export async function runInTurns<Result>(work: Pausable<Result>): Promise<Result> {
  for (let count = 1, since = performance.now(); ; count++) {
    const step = work.next();
    if (step.done) return step.value;
    if (count % STEPS_BETWEEN_CLOCK_READINGS > 0 || performance.now() - since < MILLISECONDS_BETWEEN_TURNS) continue;
    await setImmediate();
    throwIfCancelled();
    since = performance.now();
  }
}
