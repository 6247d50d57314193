import { spawnSync } from 'node:child_process';
import { data, PYTHON } from './environment.ts';

/** CoNLL F1 with exact spans, and the F1 of third-person pronoun links, by the outside judge that comes with the data. */
export function judgeCoreference(key: string, response: string, language = 'en') {
  const call = ['-B', data('../tools/coref.py'), key, response, language];
  const { stdout, stderr } = spawnSync(PYTHON, call, { encoding: 'utf8' });
  const found = stdout.match(/^CoNLL F1 ([\d.]+);.* F1 ([\d.]+)$/m);
  if (!found) throw new Error(`coref.py failed: ${stderr}`);
  return { conll: Number(found[1]), pronouns: Number(found[2]) };
}
