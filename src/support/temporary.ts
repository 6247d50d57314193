import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

export interface Temporary {
  path: string;
  remove(): void;
}

/** A fresh name in `folder`. Whatever bears it is removed when the process ends, by a signal too. */
export function temporaryPath(folder: string): Temporary {
  const path = join(folder, `.antecede-${randomUUID()}`);
  const erase = (): void => rmSync(path, { force: true, recursive: true });
  const forget = onExit(erase);
  return {
    path,
    remove() {
      erase();
      forget();
    },
  };
}
