import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTreebank, scoreWords, treebankFile } from '../../bench/words/treebank.ts';
import { splitWords } from '../../src/text/tokenize.ts';
import { unspacedSplitter } from '../../src/text/unspaced/split.ts';
import { noData } from '../support/environment.ts';

const split = (run: string, language?: string) => unspacedSplitter(run, language)(run);

it.each([
  ['a transliterated name', '玛尔塔打开了门', '玛尔塔 打开 了 门'],
  ['names in traditional characters', '奧巴馬在華盛頓會見了默克爾', '奧巴馬 在 華盛頓 會見 了 默克爾'],
  ['pronouns beside verbs', '我想帮你们找她', '我 想 帮 你们 找 她'],
  ['a word that holds a pronoun', '他有其他朋友', '他 有 其他 朋友'],
  ['Japanese, known by its kana', 'マルタは田中さんに会った', 'マルタ は 田中 さん に 会っ た'],
])('splits %s', (_, run, words) => {
  expect(split(run).join(' ')).toBe(words);
});

it('leaves Thai to the dictionary', () => {
  expect(split('ผมชื่อสมชาย').slice(0, 2)).toEqual(['ผม', 'ชื่อ']);
});

it('loses no character, and keeps a variation selector with its character', () => {
  const unit = fc.constantFrom(...'我们他猫斯はんっマー々𠮷ผ', '葛\u{E0100}', 'か\u3099');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 20 }), fc.constantFrom('zh', 'ja'), (run, language) => {
      const words = split(run, language);
      expect(words.join('')).toBe(run);
      expect(words.filter((word) => /^(\p{M}|$)/u.test(word))).toEqual([]);
    }),
  );
});

it.skipIf(noData).each([
  ['zh', 'zh_gsdsimp-ud-test', 91, 90],
  ['ja', 'ja_gsd-ud-test', 94, 93],
])('follows the treebank of %s on sentences that it was not fitted on', async (language, name, f1, uncutNames) => {
  const scores = scoreWords(await readTreebank(treebankFile(name)), (text) => splitWords(text, language));
  expect(scores.f1).toBeGreaterThan(f1);
  expect(scores.uncutNames).toBeGreaterThan(uncutNames);
});
