import { stat } from 'node:fs/promises';
import { sep } from 'node:path';

export async function isFolder(path: string): Promise<boolean> {
  return path !== '-' && ((await stat(path).catch(() => undefined))?.isDirectory() ?? false);
}

/** Whether an output is meant as a folder: it is one already, or its name ends in a separator. */
export async function namesFolder(path: string, separator: string = sep): Promise<boolean> {
  return path.endsWith('/') || path.endsWith(separator) || isFolder(path);
}
