import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratch } from '../support/run.ts';
import { EVA } from './treex-text.ts';

const row = (columns) => `story 0 ${columns}\n`;
const tabbed = (columns) => `${columns.replaceAll(' ', '\t')}\t`;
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
  webanno: {
    'a.tsv': [
      '#FORMAT=WebAnno TSV 3.3',
      '#T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceRelation|referenceType',
      '\n\n#Text=The old cat sleeps',
      ...['1-1 0-3 The *->1-1 *[1]', '1-2 4-7 old *->1-1 *[1]', '1-3 8-11 cat *->1-1 *[1]'].map(tabbed),
      tabbed('1-4 12-18 sleeps _ _'),
      '\n#Text=It purrs',
      ...['2-1 19-21 It *->1-2 *[1]', '2-2 22-27 purrs _ _'].map(tabbed),
    ].join('\n'),
  },
  crac: { 'a.txt': 'The|[e1 old cat|e1] sleeps . It|[e1] purrs ##|[e2] .\n' },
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

const json = (record, indent = 0) => `${JSON.stringify(record, null, indent)}\n`;
const spans = (text) => JSON.parse(text);
const stanzaWord = (text, id, flags) => ({ id, text, ...(flags && { coref_chains: [{ index: 0, ...flags }] }) });

/** The old cat again, as other tools write it: each with its format, then its files. */
export const DIALECTS = {
  maverick: [
    'jsonlines',
    {
      'a.json': json(
        {
          tokens: WORDS,
          clusters_token_offsets: spans('[[[0,2],[4,4]]]'),
          clusters_char_offsets: spans('[[[0,10],[19,20]]]'),
          clusters_token_text: [['The old cat', 'It']],
          clusters_char_text: null,
        },
        2,
      ),
    },
  ],
  fastcoref: [
    'jsonlines',
    {
      'a.jsonl': json({
        text: 'The old cat sleeps. It purrs.',
        clusters: spans('[[[0,11],null,[20,22]]]'),
        clusters_strings: [['The old cat', 'It']],
      }),
    },
  ],
  'wl-coref': [
    'jsonlines',
    {
      'a.jsonlines': json({
        document_id: 'a',
        cased_words: WORDS,
        sent_id: [0, 0, 0, 0, 1, 1],
        span_clusters: spans('[[[0,3],[4,5]]]'),
        word_clusters: [[2, 4]],
      }),
    },
  ],
  subwords: [
    'jsonlines',
    {
      'a.jsonlines': json({
        sentences: ['[CLS] The old c ##at sleep ##s [SEP]'.split(' '), '[CLS] It pu ##rr ##s [SEP]'.split(' ')],
        subtoken_map: [0, 0, 1, 2, 2, 3, 3, 3, 3, 4, 5, 5, 5, 5],
        sentence_map: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2],
        clusters: spans('[[[1,4],[9,9]]]'),
      }),
    },
  ],
  "the shared task's JSON": [
    'jsonlines',
    {
      'a.json': json([{ doc_id: 'a', tokens: [...WORDS, '##'], clusters_token_offsets: spans('[[[0,2],[4,4]]]') }], 1),
    },
  ],
  "Stanza's JSON": [
    'jsonlines',
    {
      'a.json': json(
        [
          [stanzaWord('The', 1, { is_start: true }), stanzaWord('old', 2, {}), stanzaWord('cat', 3, { is_end: true })],
          [stanzaWord('It', 1, { is_start: true, is_end: true }), stanzaWord('purrs', 2, undefined)],
        ],
        2,
      ),
    },
  ],
  "Stanza's CoNLL-U": [
    'conllu',
    {
      'a.conllu': `# sent_id = 0
1 The _ _ _ _ 0 _ _ start_char=0|end_char=3|coref_chains=start-repr-id0
2 old _ _ _ _ 1 _ _ start_char=4|end_char=7|coref_chains=middle-repr-id0
3 cat _ _ _ _ 2 _ _ start_char=8|end_char=11|coref_chains=end-repr-id0

# sent_id = 1
1 It _ _ _ _ 0 _ _ start_char=12|end_char=14|coref_chains=unit-id0

`.replace(/^\d.*$/gm, (line) => line.replaceAll(' ', '\t')),
    },
  ],
  "LitBank's brat": [
    'brat',
    {
      'a.ann':
        'T1\tNOM_PER 0 11\tThe old cat\nT2\tcat-0 0 11\tThe old cat\nT3\tPRON_PER 21 23\tIt\nT4\tcat-0 21 23\tIt\n',
      'a.txt': 'The old cat sleeps .\nIt purrs .\n',
    },
  ],
  "WebAnno's relations": [
    'webanno',
    {
      'a.tsv': [
        '#FORMAT=WebAnno TSV 3.2',
        '#T_SP=webanno.custom.Referent|entity',
        '#T_RL=webanno.custom.Coref|type|BT_webanno.custom.Referent',
        '\n\n#Text=The old cat',
        ...['1-1 0-3 The animal[1] ana 2-1[0_1]', '1-2 4-7 old animal[1] _ _', '1-3 8-11 cat animal[1] _ _'].map(
          tabbed,
        ),
        '\n#Text=It',
        tabbed('2-1 12-14 It animal _ _'),
      ].join('\n'),
    },
  ],
};

/** Writes the files into a new folder, and gives the path of the first. */
export function saved(files, change = (text, _name) => text) {
  const main = scratch(Object.keys(files)[0]);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dirname(main), name), change(text, name));
  return main;
}
