import { readFileSync, writeFileSync } from 'node:fs';
import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import type { PronounOptions } from '../../src/commands/pronouns/setup.ts';
import { percentage } from '../../src/support/percentage.ts';
import { data } from '../../test/support/environment.ts';
import { scratch } from '../measure.ts';

/** Two translations that differ in one line of each document, where one has the wrong pronoun. */
interface ContrastiveSet {
  name: string;
  source: string;
  right: string;
  wrong: string;
  options: PronounOptions;
}

export function linesOf(file: string): string[] {
  return readFileSync(file, 'utf8').replace(/\n$/, '').split('\n');
}

export function contrapro(): ContrastiveSet {
  const [source, right, wrong] = ['source.conllu', 'right.de', 'wrong.de'].map((file) =>
    data(`pronouns/contrapro-en-de/${file}`),
  );
  return { name: 'ContraPro, given coreference', source, right, wrong, options: {} };
}

interface Block {
  src: string[];
  trg: Partial<Record<'correct' | 'semi-correct' | 'incorrect', string[]>>[];
}

export function discevalmt(): ContrastiveSet {
  const blocks: Block[] = Object.values(JSON.parse(readFileSync(data('pronouns/discevalmt-en-fr.json'), 'utf8')));
  const items = blocks.flatMap(({ src, trg }) => trg.map((versions) => ({ src, ...versions })));
  const written = (name: string, lines: string[]): string => {
    writeFileSync(scratch(name), `${lines.join('\n')}\n`);
    return scratch(name);
  };
  return {
    name: 'DiscEvalMT, automatic coreference',
    source: written(
      'source.en',
      items.flatMap(({ src }) => src),
    ),
    right: written(
      'right.fr',
      items.flatMap((item) => item.correct ?? item['semi-correct'] ?? []),
    ),
    wrong: written(
      'wrong.fr',
      items.flatMap(({ incorrect }) => incorrect ?? []),
    ),
    options: {
      sourceDocs: written(
        'source.docs',
        items.flatMap(({ src }, at) => src.map(() => `item${at}`)),
      ),
    },
  };
}

/** Percentages of the items: wrong ones flagged, right ones flagged, wrong lines restored, right lines changed. */
export async function measureContrast(set: ContrastiveSet, settings: PronounOptions): Promise<number[]> {
  const options = { ...set.options, ...settings };
  const [right, wrong] = [linesOf(set.right), linesOf(set.wrong)];
  const contrasts = [...right.keys()].filter((at) => right[at] !== wrong[at]);
  const share = (test: (at: number) => boolean): number => percentage(contrasts.filter(test).length, contrasts.length);
  const flagged = async (file: string): Promise<number> => {
    const [{ items }] = (await pronounsEvaluate(set.source, [file], options)).systems;
    const lines = new Set(items.filter(({ verdict }) => verdict === 'disagrees').map(({ line }) => line - 1));
    return share((at) => lines.has(at));
  };
  const repaired = async (file: string): Promise<string[]> => {
    await pronounsRepair(set.source, file, { ...options, output: scratch('repaired.txt') });
    return linesOf(scratch('repaired.txt'));
  };
  const [fromWrong, fromRight] = [await repaired(set.wrong), await repaired(set.right)];
  return [
    await flagged(set.wrong),
    await flagged(set.right),
    share((at) => fromWrong[at] === right[at]),
    share((at) => fromRight[at] !== right[at]),
  ];
}
