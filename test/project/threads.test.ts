import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { copiesOf } from '../../bench/copies.ts';
import { project } from '../../src/commands/project.ts';
import { projectInThreads } from '../../src/commands/projection/threads.ts';
import { runInTurns } from '../../src/project/steps.ts';
import { ROOT } from '../support/environment.ts';
import { scratch } from '../support/run.ts';

const STORIES = 5;
const story = readFileSync(join(ROOT, 'examples/story.en.conllu'), 'utf8');
const source = scratch('en.conllu', copiesOf(story, STORIES));
const identity = story
  .trim()
  .split('\n\n')
  .map(
    (sentence) =>
      `${sentence
        .match(/^\d+\t/gm)
        .map((_, at) => `${at}-${at}`)
        .join(' ')}\n`,
  );
const options = { existing: 'replace', sourceLang: 'en', targetLang: 'en' } as const;

it('writes and counts on two threads what one does', async () => {
  const [alone, shared] = [scratch('one.conllu'), scratch('two.conllu')];
  const alignment = scratch('links', identity.join('').repeat(STORIES));
  const result = await project(source, source, { ...options, alignment, output: alone, threads: 1 });
  expect(await projectInThreads(source, source, { ...options, alignment, output: shared }, 2)).toEqual(result);
  expect(readFileSync(shared, 'utf8')).toBe(readFileSync(alone, 'utf8'));
});

it('writes nothing if a thread fails', async () => {
  const [output, alignment] = [scratch('out.conllu'), scratch('links', identity.join('').repeat(STORIES - 1))];
  expect(await projectInThreads(source, source, { ...options, alignment, output }, 2)).toBeUndefined();
  expect(existsSync(output)).toBe(false);
});

it('lets a signal be heard in the middle of one document', async () => {
  let isHeard = false;
  setImmediate(() => {
    isHeard = true;
  });
  function* untilHeard() {
    while (!isHeard) yield;
    return 'heard';
  }
  expect(await runInTurns(untilHeard())).toBe('heard');
});
