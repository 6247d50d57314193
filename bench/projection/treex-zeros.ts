import { storedAlignment } from '../../src/align/stored.ts';
import { project } from '../../src/commands/project.ts';
import { entitiesFrom, isZero } from '../../src/document/coreference.ts';
import type { Document, Node } from '../../src/document/model.ts';
import { isEmptyNode } from '../../src/document/node.ts';
import { unparsedSentence } from '../../src/document/sentence.ts';
import { parentOf, relationOf } from '../../src/document/tree.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { data } from '../../test/support/environment.ts';
import { scratch } from '../measure.ts';
import { withoutEmptyNodes } from './zeros.ts';

export interface ZeroCounts {
  /** Czech zero subjects that are aligned with an overt English personal pronoun. */
  wanted: number;
  found: number;
  /** The same two counts for the pronouns that are mentions: only those are projected. */
  wantedMentions: number;
  foundMentions: number;
  created: number;
  /** Created zeros whose governor has a generated node in the same relation. */
  right: number;
}

/** A zero is known by its document, its relation and its predicate, whichever word of that it hangs on. */
function zeroKey(gold: Document, position: number, zero: Node): string {
  const sentence = gold.sentences[zero.sentence];
  let governor = parentOf(sentence, zero);
  if (governor && ['aux', 'cop', 'expl'].includes(relationOf(governor))) governor = parentOf(sentence, governor);
  return `${position} ${zero.sentence} ${governor?.ord} ${relationOf(zero)}`;
}

const zerosOf = (document: Document): Node[] => document.sentences.flatMap(({ nodes }) => nodes.filter(isEmptyNode));

/** The same words, with no tags or trees. */
export function unparsed(document: Document): Document {
  const sentences = document.sentences.map(({ id, line, words }, index) =>
    unparsedSentence(
      { index, id, line },
      words.map(({ form }) => ({ form })),
    ),
  );
  const wordOf = ({ sentence, ord }: Node): Node => sentences[sentence].words[ord - 1];
  const chains = document.entities.map(({ mentions }) => ({
    mentions: mentions
      .filter((mention) => !isZero(mention))
      .map(({ nodes, head, headOrigin }) => ({
        nodes: nodes.filter((node) => !isEmptyNode(node)).map(wordOf),
        head: wordOf(head),
        headOrigin,
      })),
  }));
  return { ...document, sentences, entities: entitiesFrom(document, chains), treex: undefined };
}

/** Hides the Czech generated nodes of the Treex samples, aligns the words anew, and projects from English. */
export async function createdZeroCounts(trees: 'given' | 'predicted' | 'none'): Promise<ZeroCounts> {
  const [english, czech] = await Promise.all(
    ['en', 'cs'].map((language) => collect(readCorpus(data('treex'), { language }))),
  );
  const [source, target, output] = ['en', 'cs', 'out'].map((name) => scratch(`${name}.conllu`));
  const asGiven = (document: Document): Document => (trees === 'given' ? document : unparsed(document));
  await writeCorpus(source, english.map(asGiven));
  await writeCorpus(target, czech.map(withoutEmptyNodes).map(asGiven));
  const aligner = trees === 'predicted' ? 'neural' : 'statistical';
  await project(source, target, { output, sourceLang: 'en', targetLang: 'cs', aligner });
  const projected = await collect(readCorpus(output));

  const keysOf = (documents: Document[]): string[] =>
    documents.flatMap((document, at) => zerosOf(document).map((zero) => zeroKey(czech[at], at, zero)));
  const created = new Set(keysOf(projected));
  const generated = new Set(keysOf(czech));
  const wanted = czech.flatMap((document, at) => {
    const heads = new Set(english[at].entities.flatMap(({ mentions }) => mentions.map(({ head }) => head)));
    return (storedAlignment(english[at], document) ?? [])
      .flatMap(({ links }) => links)
      .filter(
        ({ source, target }) =>
          !isEmptyNode(source) &&
          source.deep?.lemma === '#PersPron' &&
          isEmptyNode(target) &&
          relationOf(target) === 'nsubj',
      )
      .map(({ source, target }) => ({
        isMention: heads.has(source),
        isFound: created.has(zeroKey(document, at, target)),
      }));
  });
  const mentions = wanted.filter(({ isMention }) => isMention);
  return {
    wanted: wanted.length,
    found: wanted.filter(({ isFound }) => isFound).length,
    wantedMentions: mentions.length,
    foundMentions: mentions.filter(({ isFound }) => isFound).length,
    created: created.size,
    right: [...created].filter((key) => generated.has(key)).length,
  };
}
