import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { onExit } from 'signal-exit';

export interface Temporary {
  path: string;
  remove(): void;
}

type Watcher = (path: string, exists: boolean) => void;

let watcher: Watcher | undefined;

/** Tells `watch` of each temporary path as it comes and goes. */
export function watchTemporaryPaths(watch: Watcher): void {
  watcher = watch;
}

/** Whatever bears this name is removed when the process ends, by a signal too. */
export function removedAtExit(path: string): Temporary {
  const absolute = resolve(path);
  const erase = (): void => rmSync(absolute, { force: true, recursive: true });
  const forget = onExit(erase);
  watcher?.(absolute, true);
  return {
    path,
    remove() {
      erase();
      forget();
      watcher?.(absolute, false);
    },
  };
}

/** A fresh name in `folder`, which does not outlive the process. */
export function temporaryPath(folder: string): Temporary {
  return removedAtExit(join(folder, `.antecede-${randomUUID()}`));
}
