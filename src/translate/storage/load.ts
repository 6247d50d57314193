import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isFolder } from '../../formats/folder.ts';
import { AntecedeError } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import type { Model } from '../model.ts';
import { MOSES_INI } from '../moses/ini.ts';
import { readMosesModel } from '../moses/read.ts';
import { isModelFolder, readModelFolder } from './model-folder.ts';

/** Opens a trained folder, a moses.ini, or a folder with a moses.ini. */
export async function loadModel(path: string, reporter: Reporter): Promise<Model> {
  if (!(await isFolder(path))) return readMosesModel(path, reporter);
  if (await isModelFolder(path)) return readModelFolder(path);
  const ini = join(path, MOSES_INI);
  if (await stat(ini).then(Boolean, () => false)) return readMosesModel(ini, reporter);
  throw new AntecedeError('BAD_FORMAT', `the folder has neither a model.json nor a ${MOSES_INI}`, {
    file: path,
    hint: 'name a folder that `antecede mt train` wrote',
  });
}
