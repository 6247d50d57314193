import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratch } from '../support/run.ts';
import { EVA } from './treex-text.ts';

const row = (columns) => `story 0 ${columns}\n`;
const markables = (...attributes) =>
  `<markables>\n${attributes.map((own) => `<markable ${own}/>\n`).join('')}</markables>`;
const WORDS = 'The old cat sleeps It purrs'.split(' ');
const pml = (root, below, content) =>
  `<${root}data>\n<head><references><reffile name="${below}data" href="a.${below}"/></references></head>\n${content}\n</${root}data>`;

/** Made-up corpora, each by its files; the first is the main one. All but the Prague ones tell of the old cat. */
export const SMALL_FILES = {
  conll2012: {
    'a.conll': [
      '#begin document (story); part 000\n',
      ...['0 The DT (TOP(S(NP* - - - Ann * (7', '1 old JJ * - - - Ann * -', '2 cat NN *) - - - Ann * 7)'].map(row),
      `${row('3 sleeps VBZ (VP*))) - - - Ann * -')}\n`,
      ...['0 It PRP (TOP(S(NP*) - - - Bo * (7)', '1 purrs VBZ (VP*))) - - - Bo * -'].map(row),
      '\n#end document\n',
    ].join(''),
  },
  jsonlines: {
    'a.jsonl': '{"doc_key":"a","sentences":[["The","old","cat","sleeps"],["It","purrs"]],"clusters":[[[0,2],[4,4]]]}\n',
  },
  brat: {
    'a.ann': 'T1\tAnimal 0 11\tThe old cat\nT2\tAnimal 20 22\tIt\n*\tCoref T1 T2\n',
    'a.txt': 'The old cat sleeps😴\nIt purrs\n',
  },
  bbn: {
    'a.pron': '(WSJ0001\n    (\n\tAntecedent -> S1:1-3 -> The old cat\n\tPronoun -> S2:1-1 -> It\n    )\n)\n',
    'a.sent': '(WSJ0001\n\tS1: The old cat sleeps\n\tS2: It purrs\n)\n',
  },
  mmax2: {
    'a.mmax': '<mmax_project><words>words.xml</words></mmax_project>',
    'common_paths.xml':
      '<common_paths>\n<level name="coref">$_c.xml</level>\n<level name="sentence">$_s.xml</level>\n</common_paths>',
    'words.xml': `<words>\n${WORDS.map((word, place) => `<word id="w${place}">${word}</word>\n`).join('')}</words>`,
    'a_c.xml': markables('id="m1" span="w0..w2" antecedent="empty"', 'id="m2" span="w4" antecedent="m1"'),
    'a_s.xml': markables('id="s1" span="w0..w3"', 'id="s2" span="w4..w5"'),
  },
  ptb: {
    'wsj_0001.mrg':
      '( (S (NP-SBJ (DT The) (JJ old) (NN cat))\n (VP (VBZ sleeps) (NP (-NONE- *T*-1)))) )\n( (S (NP (PRP It)) (VP (VBZ purrs))) )\n',
  },
  treex: { 'a.treex': EVA },
  pml: {
    'a.t': pml(
      't',
      'a',
      '<trees id="t1"><atree.rf>a#a1</atree.rf>\n<children id="t2"><deepord>1</deepord><a><lex.rf>a#a2</lex.rf></a></children></trees>',
    ),
    'a.a': pml('a', 'm', '<trees id="a1">\n<children id="a2"><m.rf>m#m1</m.rf><ord>1</ord></children></trees>'),
    'a.m': pml('m', 'w', '<s><m id="m1"><w.rf>w#w1</w.rf><form>Prší</form><tag>VB-S---3P-AA---</tag></m></s>'),
    'a.w': '<wdata><doc><w id="w1"><token>Prší</token></w></doc></wdata>',
  },
};

/** Writes the files into a new folder, and gives the path of the first. */
export function saved(files, change = (text, _name) => text) {
  const main = scratch(Object.keys(files)[0]);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dirname(main), name), change(text, name));
  return main;
}
