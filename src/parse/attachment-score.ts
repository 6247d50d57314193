import { sentenceForms } from '../document/forms.ts';
import type { Document } from '../document/model.ts';
import { attribute } from '../document/node.ts';
import type { Encoder } from '../encoder/encoder.ts';
import { percentage } from '../support/percentage.ts';
import type { Parser } from './parser.ts';

/** Percentages of a treebank's words, as in the CoNLL 2018 shared task: relations count without their subtypes. */
export interface ParserScore {
  upos: number;
  /** Gender, number, case, person and animacy are all right. */
  agreement: number;
  uas: number;
  las: number;
}

const AGREEMENT = ['Gender', 'Number', 'Case', 'Person', 'Animacy'];

export async function scoreParser(parser: Parser, encoder: Encoder, gold: readonly Document[]): Promise<ParserScore> {
  const right = { upos: 0, agreement: 0, uas: 0, las: 0 };
  let total = 0;
  for (const document of gold) {
    let index = 0;
    for await (const { codes } of encoder.read(sentenceForms(document))) {
      const { words, syntax } = document.sentences[index++];
      if (syntax === 'placeholder') continue;
      for (const [at, found] of (await parser.parseSentence(codes)).entries()) {
        const { upos, feats, parent, deprel } = words[at];
        const agrees = (name: string): boolean =>
          (attribute(feats, name) ?? '_').split(',').includes(attribute(found.feats, name) ?? '_');
        total++;
        right.upos += Number(found.upos === upos);
        right.agreement += Number(AGREEMENT.every(agrees));
        right.uas += Number(found.parent === parent);
        right.las += Number(found.parent === parent && found.deprel.split(':')[0] === deprel.split(':')[0]);
      }
    }
  }
  const share = (count: number): number => percentage(count, total);
  return { upos: share(right.upos), agreement: share(right.agreement), uas: share(right.uas), las: share(right.las) };
}
