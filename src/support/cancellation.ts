import { AsyncLocalStorage } from 'node:async_hooks';

const signals = new AsyncLocalStorage<AbortSignal>();

/** Runs work that stops at its next `throwIfCancelled` once the signal is aborted. Overlapping calls share models. */
export function cancellable<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
  return signal ? signals.run(signal, work) : work();
}

export function throwIfCancelled(): void {
  signals.getStore()?.throwIfAborted();
}
