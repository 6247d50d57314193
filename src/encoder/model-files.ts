import { existsSync, statSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { AntecedeError, fileError } from '../support/errors.ts';
import { writeOutput } from '../support/output.ts';
import type { Progress, Reporter } from '../support/reporter.ts';
import { temporaryPath } from '../support/temporary.ts';
import { identityOf } from './identity.ts';

export const DEFAULT_ENCODER = 'FacebookAI/xlm-roberta-base';

const HUB_NAME = /^\w[\w.-]*(\/\w[\w.-]*)?$/;
const SETTINGS = ['config.json', 'tokenizer.json'];
/** In order of preference. */
const WEIGHTS = ['model.safetensors', 'model.onnx', 'onnx/model.onnx'];
const ABSENT_STATUSES = [401, 403, 404];
const MEBIBYTE = 2 ** 20;
const FOLDER_HINT = `give --aligner-model a hub name, or a folder with ${SETTINGS.join(', ')} and ${WEIGHTS[0]} or ${WEIGHTS[1]}`;

export interface ModelFiles {
  folder: string;
  weights: string;
  /** Equal for the same weights on any machine. */
  identity: string;
}

export function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'antecede');
}

/** Finds a model in a folder or by its hub name. Only the first use of a name needs the network. */
export async function findModel(model: string, reporter: Reporter): Promise<ModelFiles> {
  const isLocal = existsSync(model) || !HUB_NAME.test(model);
  const folder = isLocal ? model : join(cacheFolder(), 'models', model.replace('/', '--'));
  if (!isLocal && !existsSync(folder)) await download(model, folder, reporter);
  const weights = WEIGHTS.map((name) => join(folder, name)).find((path) => existsSync(path));
  const lacking = SETTINGS.find((name) => !existsSync(join(folder, name)));
  if (weights && !lacking) return { folder, weights, identity: await identityOf(weights) };
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  const cause = isFolder ? `the model has no ${lacking ?? 'weights'}` : 'this is not a folder';
  throw new AntecedeError('MISSING_DEPENDENCY', cause, {
    file: folder,
    hint: isLocal ? FOLDER_HINT : 'delete this folder, so that the model is downloaded again',
  });
}

async function download(model: string, folder: string, reporter: Reporter): Promise<void> {
  const draft = temporaryPath(dirname(folder));
  const fetchOneOf = async (names: string[]): Promise<void> => {
    for (const name of names) if (await fetchFile(model, name, draft.path, reporter)) return;
    throw new AntecedeError('MISSING_DEPENDENCY', `${model} is no folder, and the hub offers no ${names[0]} for it`, {
      hint: `${FOLDER_HINT}; a private model needs HF_TOKEN`,
    });
  };
  try {
    for (const name of SETTINGS) await fetchOneOf([name]);
    reporter.info(`downloading ${model} to ${folder}`);
    await fetchOneOf(WEIGHTS);
    await rename(draft.path, folder);
  } catch (error) {
    // Another process may have finished the same download first.
    if (!existsSync(folder)) throw fileError(error, folder);
  } finally {
    draft.remove();
  }
}

/** One plain GET, which mirrors of the hub also answer. False if the hub has no such file for us. */
async function fetchFile(model: string, name: string, folder: string, reporter: Reporter): Promise<boolean> {
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const url = `${(HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '')}/${model}/resolve/main/${name}`;
  const headers = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : undefined;
  const response = await fetch(url, { headers }).catch((error) => {
    throw downloadFault(url, error.cause?.message ?? error.message);
  });
  if (!response.ok) await response.body?.cancel();
  if (ABSENT_STATUSES.includes(response.status)) return false;
  if (!response.ok) throw downloadFault(url, `status ${response.status}`);
  const path = join(folder, name);
  await mkdir(dirname(path), { recursive: true });
  const mebibytes = Number(response.headers.get('content-length')) / MEBIBYTE;
  await writeOutput(path, body(response, url, reporter.progress(`downloading ${name}`, mebibytes || undefined)));
  return true;
}

async function* body(response: Response, url: string, progress: Progress): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of response.body ?? []) {
      progress.advance(chunk.length / MEBIBYTE);
      yield chunk;
    }
  } catch {
    throw downloadFault(url, 'the connection broke');
  } finally {
    progress.finish();
  }
}

function downloadFault(url: string, reason: string): AntecedeError {
  return new AntecedeError('MISSING_DEPENDENCY', `cannot download ${url}: ${reason}`, {
    hint: 'try again, set HF_ENDPOINT to a mirror, or give --aligner-model a folder with the model',
  });
}
