import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { score } from '../../src/commands/score.ts';
import { isZero, mentionsOf } from '../../src/document/coreference.ts';
import { scratch } from '../support/run.ts';
import { chains, converted, convertedText, read, sentencesOf, warningsOn, withTabs } from './reading.ts';
import { SMALL_FILES } from './small-files.ts';

const table = (layers, body) =>
  scratch('a.tsv', `#FORMAT=WebAnno TSV 3.3\n${layers.join('\n')}\n\n\n${withTabs(body)}`);
const CHAIN = '#T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceType|referenceRelation';

describe('reading WebAnno TSV', () => {
  it('finds stacked chains, parts of tokens and zeros, behind other layers and an emoji', async () => {
    const file = table(
      ['#T_SP=webanno.custom.Note|', CHAIN],
      `#Text=😊 Su perro dice dámelo
1-1 0-2 😊 * _ _
1-2 3-5 Su _ animal[1]|person[2] *->1-1|*->2-1
1-3 6-11 perro _ animal[1] *->1-1
1-4 12-16 dice _ _ _
1-5 17-23 dámelo _ _ _
1-5.1 19-21 me _ *[1] *->1-2
1-5.2 17-17  _ *[2] *->2-2
`,
    );
    const documents = await read(file);
    expect(sentencesOf(documents)).toEqual(['😊 Su perro dice dá me lo']);
    expect(chains(documents)).toEqual([
      ['Su', '∅'],
      ['Su perro', 'me'],
    ]);
    expect(documents[0].entities.map(({ type }) => type)).toEqual(['person', 'animal']);
  });

  it("follows GUM's relations, with split antecedents and bridging", async () => {
    const file = table(
      [
        '#T_SP=webanno.custom.Referent|entity',
        '#T_RL=webanno.custom.Coref|type|BT_webanno.custom.Referent',
        '#Summary1=Two.',
      ],
      `#Text=Ann Bob they a pair hands
1-1 0-3 Ann person[1] bridge:aggr 1-3[3_1]
1-2 4-7 Bob person[2] bridge:aggr 1-3[3_2]
1-3 8-12 they person[3] pred|bridge:part 1-4[4_3]|1-6[5_3]
1-4 13-14 a person[4] _ _
1-5 15-19 pair person[4] _ _
1-6 20-25 hands object[5] _ _
`,
    );
    expect(chains(await read(file))).toEqual([['Ann'], ['Bob'], ['they', 'a pair'], ['hands']]);
    const text = await convertedText(file, 'out.conllu');
    expect(text).toMatch(/\tthey\t.*SplitAnte=d1\.e1<d1\.e3,d1\.e2<d1\.e3\n/);
    expect(text).toMatch(/\thands\t.*Bridge=d1\.e3<d1\.e4:part\|/);
  });

  it('takes no apposition of the syntax for coreference, and names a feature that may hold it', async () => {
    const pos = 'de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS';
    const dependency = 'de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency';
    const file = table(
      [
        `#T_SP=${pos}|PosValue`,
        '#T_SP=webanno.custom.Person|clusterId',
        `#T_RL=${dependency}|DependencyType|BT_${pos}`,
      ],
      '#Text=Ann singer\n1-1 0-3 Ann NNP 7 _ _\n1-2 4-10 singer NN 7 appos 1-1\n',
    );
    expect(chains(await read(file))).toEqual([]);
    expect(await warningsOn(file)).toEqual([expect.stringMatching(/a\.tsv:3: .*"clusterId" looks like coreference/)]);
  });

  it("names the documents of a project's export after their folders", async () => {
    const folder = scratch('annotation');
    for (const name of ['one.txt', 'two.txt']) {
      mkdirSync(join(folder, name), { recursive: true });
      for (const user of ['admin', 'INITIAL_CAS'])
        writeFileSync(join(folder, name, `${user}.tsv`), SMALL_FILES.webanno['a.tsv']);
    }
    expect((await read(folder)).map(({ id }) => id)).toEqual(['one', 'two']);
  });
});

describe('writing WebAnno TSV', () => {
  const CONLLU = withTabs(`# newdoc id = a
# global.Entity = eid-etype-head-other
# sent_id = s1
1 😊 _ X _ _ 0 root 0:root Entity=(e1-person-2
2 a_b _ X _ _ 1 dep 1:dep Entity=(e2--1)e1)|SpaceAfter=No
3 \\ _ X _ _ 1 dep 1:dep _

# sent_id = s2
0.1 _ _ _ _ _ _ _ 1:dep Entity=(e1-person-1)
1 Canta _ X _ _ 0 root 0:root _

`);

  it("gives the layout of INCEpTION's own exports, with UTF-16 offsets and a zero without width", async () => {
    const lines = (await convertedText(scratch('a.conllu', CONLLU), 'out.tsv')).split('\n');
    expect(lines.map((line) => line.replaceAll('\t', '·'))).toEqual([
      '#FORMAT=WebAnno TSV 3.3',
      '#T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceRelation|referenceType',
      ...['', '', '#Sentence.id=s1', '#Text=😊 a_b\\\\'],
      ...['1-1·0-2·😊·*->1-1·person[1]·', '1-2·3-6·a_b·*->1-1|*->2-1·person[1]|*[2]·', '1-3·6-7·\\·_·_·'],
      ...['', '#Sentence.id=s2', '#Text=Canta', '2-1·8-13·Canta·_·_·', '2-1.1·8-8··*->1-2·person[1]·', ''],
    ]);
  });

  it('makes a file for each document, which read back with the same chains and zeros', async () => {
    const key = scratch(
      'a.conllu',
      CONLLU + CONLLU.replace('id = a', 'id = b').replaceAll('e1', 'e3').replaceAll('e2', 'e4'),
    );
    const folder = await converted(key, 'out', { to: 'WebAnno-TSV' });
    expect(readdirSync(folder)).toEqual(['00001--a.tsv', '00002--b.tsv']);
    const documents = await read(folder);
    expect(documents.map((document) => [document.id, mentionsOf(document).filter(isZero).length])).toEqual([
      ['a', 1],
      ['b', 1],
    ]);
    expect((await score(key, folder, { match: 'exact', singletons: true })).conll).toBe(100);
  });
});
