import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isFolder } from '../../formats/corpora/files/folder.ts';
import { AntecedeError } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import type { Model } from '../model.ts';
import { MOSES_INI } from '../moses/ini.ts';
import { mosesFiles, readMosesModel } from '../moses/read.ts';
import { isModelFolder, readModelFolder } from './model-folder.ts';

/** Undefined for a trained folder. */
async function mosesIniAt(path: string): Promise<string | undefined> {
  if (!(await isFolder(path))) return path;
  if (await isModelFolder(path)) return undefined;
  const ini = join(path, MOSES_INI);
  if (await stat(ini).then(Boolean, () => false)) return ini;
  throw new AntecedeError('BAD_FORMAT', `the folder has neither a model.json nor a ${MOSES_INI}`, {
    file: path,
    hint: 'name a folder that `antecede mt train` wrote',
  });
}

/** Opens a trained folder, a moses.ini, or a folder with a moses.ini. */
export async function loadModel(path: string, reporter: Reporter): Promise<Model> {
  const ini = await mosesIniAt(path);
  return ini === undefined ? readModelFolder(path) : readMosesModel(ini, reporter);
}

/** The folder or the files that `loadModel` reads. */
export async function modelPaths(path: string): Promise<string[]> {
  const ini = await mosesIniAt(path);
  return ini === undefined ? [path] : mosesFiles(ini);
}
