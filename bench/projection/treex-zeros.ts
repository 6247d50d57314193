import { storedAlignment } from '../../src/align/stored.ts';
import { openParallelCorpus } from '../../src/corpus/parallel.ts';
import type { Document, Node } from '../../src/document/model.ts';
import { isEmptyNode } from '../../src/document/node.ts';
import { parentOf, relationOf } from '../../src/document/tree.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpus.ts';
import { projectPair } from '../../src/project/projection.ts';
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

/** A zero is known by its document, its governor and its relation. */
function zeroKey(document: Document, position: number, zero: Node): string {
  return `${position} ${zero.sentence} ${parentOf(document.sentences[zero.sentence], zero)?.ord} ${relationOf(zero)}`;
}

const zerosOf = (document: Document): Node[] => document.sentences.flatMap(({ nodes }) => nodes.filter(isEmptyNode));

/** Hides the Czech generated nodes of the Treex samples, aligns the words anew, and projects from English. */
export async function createdZeroCounts(): Promise<ZeroCounts> {
  const [english, czech] = await Promise.all(
    ['en', 'cs'].map((language) => collect(readCorpus(data('treex'), { language }))),
  );
  const files = [scratch('en.conllu'), scratch('cs.conllu')];
  await writeCorpus(files[0], english);
  await writeCorpus(files[1], czech.map(withoutEmptyNodes));
  const corpus = await openParallelCorpus(
    files[0],
    files[1],
    { sourceLang: 'en', targetLang: 'cs' },
    { beads: 'trust-counts' },
  );
  const projected = (await collect(corpus.pairs())).map((pair) => projectPair(pair).target);
  await corpus.close();

  const keysOf = (documents: Document[]): string[] =>
    documents.flatMap((document, at) => zerosOf(document).map((zero) => zeroKey(document, at, zero)));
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
