import { existsSync } from 'node:fs';
import { AntecedeError, type Place } from '../../../support/errors.ts';

/** A file that another one needs, gzipped or not, whatever its name says. */
export function findCompanion(path: string): string | undefined {
  return [path, path.replace(/\.gz$/, ''), `${path}.gz`].find((candidate) => existsSync(candidate));
}

/** `role` names the file in the error, which points to the place that needs it. */
export function requireCompanion(path: string, role: string, neededBy: Place): string {
  const found = findCompanion(path);
  if (found) return found;
  const hint = 'keep the files of a document together, and name the main one by its path';
  throw new AntecedeError('FILE_ACCESS', `${role} ${path} is missing`, { ...neededBy, hint });
}

/** The path with another extension, in the letter case of the old one. */
export function withExtension(file: string, extension: string): string {
  const [, stem = file, old = ''] = /^(.*?)(\.\w+)(\.gz)?$/i.exec(file) ?? [];
  return stem + (/^\.[A-Z]+$/.test(old) ? extension.toUpperCase() : extension);
}
