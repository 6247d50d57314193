import { join } from 'node:path';
import { expect } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { resolve } from '../../src/commands/resolve.ts';
import { ROOT } from '../support/environment.ts';

export const released = (name: string) => join(ROOT, 'test/fixtures/viewer/release-2', name);

/** Runs that were corrected in release 0.2.0, which split their texts otherwise, and the chains that the person meant. */
export const RELEASE_2 = [
  {
    name: 'mill',
    run: (more) =>
      project(released('mill.en.txt'), released('mill.de.txt'), {
        ...{ resolver: 'rules', sourceLang: 'en', targetLang: 'de', sentences: 'segments', threads: 1 },
        ...more,
      }),
    expected: expect.arrayContaining([
      expect.arrayContaining(['Greta', 'Seite']),
      ['in dem Haus', 'Dach'],
      ['Tom'],
      ['für das Dorf'],
    ]),
  },
  {
    name: 'prose',
    run: (more) => resolve(released('prose.en.txt'), { resolver: 'rules', ...more }),
    expected: expect.arrayContaining([
      ['Tom', 'Tom', 'the page', 'He'],
      ['the river', 'The river', 'it', 'she'],
    ]),
  },
];

/** One story in files that release 0.2.0 read otherwise. Its pages exported the same work on each. */
export const REREAD = [
  'placeholders.xlf',
  'groups.xlf',
  'order.xlf',
  'header.tsv',
  'units.tmx',
  'markup.fr.vtt',
  'rolling.fr.vtt',
];

export function rereadFiles(name: string) {
  const [source, target] = [name.replace('.fr.', '.en.'), name].map((file) => released(`reread/${file}`));
  const exported = (kind: string) => released(`reread/${name.split('.')[0]}-${kind}.json`);
  return { source, target, corrections: exported('corrections'), decisions: exported('decisions') };
}

export function projectReread(name: string, more, files = Object.values(rereadFiles(name))) {
  const options = { resolver: 'rules', aligner: 'statistical', sourceLang: 'en', targetLang: 'fr', threads: 1 };
  return project(files[0], files[1], { ...options, ...more });
}

export const CORRECTED_IN_REREAD = expect.arrayContaining([
  expect.arrayContaining([expect.stringContaining('lampe'), 'cassa']),
  expect.arrayContaining([expect.stringContaining('femme'), 'rit']),
  [expect.stringMatching(/^La .*femme .*vint$/)],
]);
