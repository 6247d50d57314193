import { createRequire } from 'node:module';
import { version } from '../../package.json' with { type: 'json' };

export const VERSION: string = version;

const { resolve } = createRequire(import.meta.url);

/** The path of a built file, such as `workers/align.worker.js`, from the source and from the bundle alike. */
export function builtFile(name: string): string {
  return resolve(`#dist/${name}`);
}

/** The path of a data file under `resources/`. */
export function resourceFile(name: string): string {
  return resolve(`#resources/${name}`);
}

/** Names the version and every setting that changes a figure; absent settings are left out. */
export function signature(settings: Record<string, string | number | boolean | undefined>): string {
  const stated = Object.entries(settings).filter(([, value]) => value !== undefined);
  return [`antecede:${VERSION}`, ...stated.map(([key, value]) => `${key}:${value}`)].join('|');
}
