import { existsSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { AntecedeError, fileError } from '../support/errors.ts';
import type { Reporter } from '../support/reporter.ts';
import { ModelCache } from './hub/cache.ts';
import { CONFIG_FILE, type HubModel, NAME_HINT, parseHubModel, TOKENIZER_FILE, WEIGHT_FILES } from './hub/model.ts';
import { offlineVariable } from './hub/settings.ts';
import { identityOf } from './identity.ts';

export { DEFAULT_ENCODER } from './hub/model.ts';

const SETTINGS = [CONFIG_FILE, TOKENIZER_FILE];

interface ModelFolder {
  folder: string;
  weights: string;
}

export interface ModelFiles extends ModelFolder {
  /** Equal for the same weights on any machine. */
  identity: string;
}

/** Finds a model in a folder or by its hub name. Only the first use of a name needs the network. */
export async function findModel(model: string, reporter: Reporter): Promise<ModelFiles> {
  const hubModel = existsSync(model) ? undefined : parseHubModel(model);
  const found = hubModel ? await fromHub(hubModel, reporter) : requireFolder(model);
  return { ...found, identity: identityOf(found.weights) };
}

function wholeModelIn(folder: string): ModelFolder | undefined {
  const weights = WEIGHT_FILES.map((name) => join(folder, name)).find((path) => existsSync(path));
  return weights && SETTINGS.every((name) => existsSync(join(folder, name))) ? { folder, weights } : undefined;
}

function requireFolder(folder: string): ModelFolder {
  const found = wholeModelIn(folder);
  if (found) return found;
  const lacking = SETTINGS.find((name) => !existsSync(join(folder, name)));
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  const cause = isFolder ? `the model has no ${lacking ?? 'weights'}` : 'this is not a folder';
  throw new AntecedeError('MISSING_DEPENDENCY', cause, { file: folder, hint: NAME_HINT });
}

async function fromHub(model: HubModel, reporter: Reporter): Promise<ModelFolder> {
  const cache = new ModelCache(model.name);
  const cached = wholeModelIn(await cache.snapshot(model.revision));
  const damaged = cached && (await damagedFile(cached, model, cache));
  if (cached && !damaged) return cached;
  const offline = offlineVariable();
  if (offline) {
    const state = damaged ? 'the file is damaged' : `${model.name} is not in this cache, or not whole`;
    throw new AntecedeError('MISSING_DEPENDENCY', `${state}, and ${offline} forbids a download`, {
      file: damaged ?? cache.folder,
      hint: `unset ${offline} for one run, or give { encoder } a folder with the model`,
    });
  }
  if (damaged) reporter.warn(`${damaged} is damaged, and must be downloaded again`);
  // Loaded here, so that a run with a cached model does not pay for the network's code.
  const { downloadModel } = await import('./hub/download.ts');
  return downloadModel(model, cache, reporter);
}

async function damagedFile(
  { folder, weights }: ModelFolder,
  model: HubModel,
  cache: ModelCache,
): Promise<string | undefined> {
  for (const name of [...SETTINGS, relative(folder, weights)]) {
    const file = join(folder, name);
    const isIntact = await cache.isIntact(file, model.checksums[name]).catch((error) => {
      throw fileError(error, file);
    });
    if (!isIntact) return file;
  }
  return undefined;
}
