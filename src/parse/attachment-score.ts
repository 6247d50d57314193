import type { Document } from '../document/model.ts';
import { attribute } from '../document/node.ts';
import { unparsedSentence } from '../document/sentence.ts';
import { percentage } from '../support/percentage.ts';
import type { Parser } from './parser.ts';

/** Percentages of a treebank's words, as in the CoNLL 2018 shared task: relations count without their subtypes. */
export interface ParserScore {
  upos: number;
  /** Gender, number, case, person and animacy are all right. */
  agreement: number;
  uas: number;
  las: number;
  lemmas: number;
}

const AGREEMENT = ['Gender', 'Number', 'Case', 'Person', 'Animacy'];

/** The parser sees the treebank's words alone. */
export async function scoreParser(parser: Parser, gold: readonly Document[]): Promise<ParserScore> {
  const right = { upos: 0, agreement: 0, uas: 0, las: 0, lemmas: 0 };
  let total = 0;
  for (const document of gold) {
    const sentences = document.sentences.map(({ id, line, words }, index) =>
      unparsedSentence(
        { index, id, line },
        words.map(({ form }) => ({ form })),
      ),
    );
    const parsed = await parser.parse({ ...document, sentences, entities: [] });
    for (const [index, { words, syntax }] of document.sentences.entries()) {
      if (syntax === 'placeholder') continue;
      for (const [at, found] of parsed.sentences[index].words.entries()) {
        const { lemma, upos, feats, parent, deprel } = words[at];
        const agrees = (name: string): boolean =>
          (attribute(feats, name) ?? '_').split(',').includes(attribute(found.feats, name) ?? '_');
        total++;
        right.upos += Number(found.upos === upos);
        right.agreement += Number(AGREEMENT.every(agrees));
        right.uas += Number(found.parent === parent);
        right.las += Number(found.parent === parent && found.deprel.split(':')[0] === deprel.split(':')[0]);
        right.lemmas += Number(lemma === '_' || found.lemma === lemma);
      }
    }
  }
  const share = (name: keyof ParserScore): number => percentage(right[name], total);
  return {
    upos: share('upos'),
    agreement: share('agreement'),
    uas: share('uas'),
    las: share('las'),
    lemmas: share('lemmas'),
  };
}
