import { readdirSync } from 'node:fs';
import { createNode } from '../../src/document/node.ts';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import { readLexicon } from '../../src/formats/lexicon/sources.ts';
import { likeliestAgreement, sameAgreement, weightOf } from '../../src/languages/morphology/inflection.ts';
import { loadMorphology } from '../../src/languages/morphology/morphology.ts';
import { taggedInflections } from '../../src/languages/morphology/tags.ts';
import { data } from '../../test/support/environment.ts';

/** The percentage of a treebank's nouns and names whose gender, animacy and number are found from the bare words. */
export async function nounAccuracy(treebank: string, withLexicon: boolean): Promise<number> {
  const language = treebank.slice(0, 2);
  const others = readdirSync(data('morphology')).filter((file) => file.startsWith(language) && file !== treebank);
  const lexicon = await readLexicon(withLexicon ? others.map((file) => data(`morphology/${file}`)) : []);
  const morphology = await loadMorphology(language, lexicon);
  let nouns = 0;
  let right = 0;
  for await (const { sentences } of readCorpus(data(`morphology/${treebank}`))) {
    for (const { words } of sentences) {
      const bare = words.map(({ sentence, ord, form }) => createNode({ sentence, ord, form }));
      for (const [position, word] of words.entries()) {
        const gold = taggedInflections(word);
        if (!gold) continue;
        const found = likeliestAgreement(morphology.analyze(bare, position).weights);
        nouns++;
        if (weightOf(gold, (cell) => sameAgreement(cell, found)) > 0) right++;
      }
    }
  }
  return (100 * right) / nouns;
}
