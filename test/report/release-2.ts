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
