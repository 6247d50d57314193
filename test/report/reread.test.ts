import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { recorder, scratch } from '../support/run.ts';
import { CORRECTED_IN_REREAD, projectReread, REREAD, rereadFiles } from './release-2.ts';
import { chainsOfFile } from './texts.ts';

describe.each(REREAD)('what release 0.2.0 exported on %s, which is read otherwise now', (name) => {
  const { source, target, corrections, decisions } = rereadFiles(name);

  it('corrects the same words', async () => {
    const [output, reporter] = [scratch('out.conllu'), recorder()];
    await projectReread(name, { corrections, output, reporter });
    expect(await chainsOfFile(output)).toEqual(CORRECTED_IN_REREAD);
    expect(reporter.warnings.filter((warning) => warning.includes('corrections.json'))).toEqual([]);
  });

  it('corrects nothing once a word has changed', async () => {
    const changed = scratch(name, readFileSync(target, 'utf8').replaceAll('lampe', 'table'));
    const files = [source === target ? changed : source, changed];
    await expect(projectReread(name, { corrections }, files)).rejects.toThrow('made for other text');
  });

  it('repairs the same words, or says why it may not', async () => {
    const output = scratch(name);
    const { changes, left } = await pronounsRepair(source, target, { targetLang: 'fr', decisions, output });
    const [before, after] = [target, output].map((file) => readFileSync(file, 'utf8').match(/qu'\w+ \w+/g));
    if (name.startsWith('rolling')) {
      expect([changes.length, left.length, after]).toEqual([0, 3, before]);
      expect(left.map(({ reason }) => reason)).toContain('rolling captions repeat the line');
    } else expect([left, after]).toEqual([[], before.map((words) => words.replace(/il (?=cassa|rit)/, 'elle '))]);
  });
});
