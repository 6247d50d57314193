import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { type ResolveOptions, resolve as resolveWith } from '../../src/commands/resolve.ts';
import { data, noData, noPython } from '../support/environment.ts';
import { udapiMentionCount, validatorErrors } from '../support/judges.ts';
import { antecede, recorder, scratch } from '../support/run.ts';

const STORY = "Mrs Novak bought a boat.\nIt's small, but she loves it.\n\nHer sons say they will paint it.\n";

const RESOLVE = ['resolve', '--resolver', 'rules'];
const resolve = (file: string, options?: ResolveOptions) => resolveWith(file, { resolver: 'rules', ...options });

describe('resolve --resolver rules', () => {
  it('writes CorefUD from plain text, however it was saved', () => {
    const { status, stdout, stderr } = antecede([...RESOLVE, scratch('story.txt', STORY)]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/\tshe\t.*Entity=\(d1\.e1--1\)/);
    expect(stdout).toMatch(/\tIt\t.*Entity=\(d1\.e2--1\)/);
    expect(stderr).toContain('linked 6 pronouns in 1 document');
    expect(antecede([...RESOLVE, '-'], `\uFEFF${STORY.replaceAll('\n', '\r\n')}`).stdout).toBe(stdout);
  });

  it('refuses coreference that is there, unless told to replace it', async () => {
    const [first, second] = [scratch('first.conllu'), scratch('second.conllu')];
    await resolve(scratch('story.txt', STORY), { output: first });
    const refusal = antecede([...RESOLVE, first, '-o', second]);
    expect(refusal.status).toBe(1);
    expect(refusal.stderr).toMatch(/first\.conllu:1: the file already has coreference\nhint: .*--existing replace/);
    expect(existsSync(second)).toBe(false);
    expect(antecede([...RESOLVE, first, '-o', second, '--existing', 'replace']).status).toBe(0);
    expect(readFileSync(second, 'utf8')).toBe(readFileSync(first, 'utf8'));
  });

  it('links nothing across documents', async () => {
    const text = scratch('two.txt', 'Mrs Novak left.\n\nShe was tired.\n');
    expect(await resolve(text)).toMatchObject({ documents: 1, linkedPronouns: 1 });
    expect(await resolve(text, { blankLines: 'documents' })).toMatchObject({ documents: 2, linkedPronouns: 0 });
  });

  it('warns of text that is not English', async () => {
    const reporter = recorder();
    const german = 'Die Nachbarin hat sich ein kleines Boot gekauft, und ihre Söhne wollen es im Sommer streichen.\n';
    await resolve(scratch('story.txt', german.repeat(3)), { reporter });
    expect(reporter.warnings).toEqual([expect.stringContaining('seems to be in "de"')]);
  });

  it.skipIf(noPython)('writes plain text so that the UD validator accepts it', async () => {
    const output = scratch('resolved.conllu');
    await resolve(scratch('story.txt', STORY), { output });
    expect(validatorErrors(output)).toBe('');
  });

  it.skipIf(noData || noPython)(
    'replaces the annotation of a treebank so that the validator and udapi accept it',
    async () => {
      const output = scratch('resolved.conllu');
      const { mentions } = await resolve(data('corefud/en_gum-corefud-dev.conllu'), { output, existing: 'replace' });
      expect(validatorErrors(output)).toBe('');
      expect(udapiMentionCount(output)).toBe(mentions);
    },
    120_000,
  );
});
