import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { languagesWith } from '../../src/languages/folders.ts';
import { languageOf, listedForm, typologyOf } from '../../src/languages/registry.ts';
import { conventionsOf } from '../../src/languages/text-conventions.ts';
import { BIN, ROOT } from '../support/environment.ts';
import { scratch } from '../support/run.ts';

const WITH_WORDS = languagesWith('words');

it('finds languages by their folders', () => {
  expect(WITH_WORDS).toEqual(expect.arrayContaining(['cs', 'en', 'sv']));
  expect(languageOf('es')).toMatchObject({ code: 'es', proDrop: true, headFirst: true, capitalizesNouns: false });
  expect(typologyOf('grc').proDrop).toBe(true);
  expect(conventionsOf('de').abbreviations).toEqual(expect.arrayContaining(['Dr', 'bzw']));
});

it.each(['xx', '', '../languages/cs', 'constructor', undefined])('has the defaults for the code %j', (code) => {
  expect(languageOf(code)).toBeUndefined();
  expect(typologyOf(code).proDrop).toBe(false);
  expect(conventionsOf(code).quotes).toContain('“”');
});

it.each(WITH_WORDS)('spells the words of %s as they are looked up', (code) => {
  const { pronouns, wordClasses } = languageOf(code);
  const forms = [...pronouns.keys(), ...wordClasses.keys()];
  expect(pronouns.size).toBeGreaterThan(5);
  expect(forms.filter((form) => form !== listedForm(form.normalize()) || /[(|)]|^$/.test(form))).toEqual([]);
});

it.each(['typology', 'words', 'conventions', 'people', 'agreement'])('imports only types into each %s.ts', (part) => {
  const importsCode = (code) =>
    /^import (?!type )/m.test(readFileSync(join(ROOT, 'src/languages', code, `${part}.ts`), 'utf8'));
  expect(languagesWith(part).filter(importsCode)).toEqual([]);
});

it('loads only the languages of the call in the built program', () => {
  const report = "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));";
  const texts = [scratch('de.txt', 'Sie schläft.\n'), scratch('es.txt', 'Ella duerme.\n')];
  const call = ['align', ...texts, '--source-lang', 'de', '--target-lang', 'es', '--aligner', 'statistical'];
  const { stderr } = spawnSync(process.execPath, ['-r', scratch('report.cjs', report), BIN, ...call], {
    encoding: 'utf8',
  });
  expect(new Set(stderr.match(/(?<=languages.)\w+(?=.\w+\.cjs)/g))).toEqual(new Set(['de', 'es']));
});
