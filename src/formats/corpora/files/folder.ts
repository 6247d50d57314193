import { stat } from 'node:fs/promises';
import { namesFolder } from '../../../support/folder-output.ts';

export async function isFolder(path: string): Promise<boolean> {
  return path !== '-' && ((await stat(path).catch(() => undefined))?.isDirectory() ?? false);
}

/** Whether an output is meant as a folder: it is one already, or its name ends in a separator. */
export async function isFolderOutput(path: string): Promise<boolean> {
  return namesFolder(path) || isFolder(path);
}
