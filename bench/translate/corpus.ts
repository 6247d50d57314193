import { data } from '../../test/support/environment.ts';
import { measureAntecede } from '../measure.ts';

export const enCs = (name: string): string => data(`en-cs/${name}`);

export const TRAIN = ['mt', 'train', enCs('train.en'), enCs('train.cs'), '--quiet'];
export const TUNE = ['--dev-source', enCs('dev.en'), '--dev-target', enCs('dev.cs')];

/** Case-insensitive, on detokenized text. */
export function qualityOf(translation: string, reference: string): { bleu: number; chrf: number } {
  return JSON.parse(measureAntecede(['mt', 'score', translation, reference, '--lowercase', '--json']).stdout);
}
