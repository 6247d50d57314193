import type { Document } from '../../../document/model.ts';
import { SILENT } from '../../../support/reporter.ts';
import { childText, type XmlElement } from '../../syntax/xml.ts';
import { withoutSpaces } from '../annotation/columns.ts';
import { fileStem } from '../files/unique-ids.ts';
import type { ReadOptions } from '../format.ts';
import { PragueBuilder } from '../prague/builder.ts';
import { referenceIn } from '../prague/coreference-links.ts';
import { hasFlag, listNamed } from '../prague/lists.ts';
import { LooseEnds } from '../prague/loose-ends.ts';
import { type Morphology, readSurface } from '../prague/words.ts';
import { Layer } from './layers.ts';

/** One PDT document, from its t-layer file and the three below it. */
export async function* readPml(file: string, options: ReadOptions, index: number): AsyncGenerator<Document> {
  const t = await Layer.read(file, 'tdata', options.reporter ?? SILENT);
  const a = await t.below('adata');
  const m = await a.below('mdata');
  const w = await m.below('wdata');

  function morphologyOf(node: XmlElement): Morphology {
    const word = a.follow(a.required(node, 'm.rf'), m);
    const tokens = listNamed(word, 'w.rf').map((reference) => m.follow(reference, w));
    return {
      form: childText(word, 'form'),
      lemma: childText(word, 'lemma'),
      tag: childText(word, 'tag'),
      noSpaceAfter: hasFlag(tokens.at(-1), 'no_space_after'),
    };
  }

  const builder = new PragueBuilder(t.faults);
  const [words, antecedents] = [new LooseEnds(t.faults), new LooseEnds(t.faults)];
  for (const [id, deepTree] of t.records) {
    const tree = t.follow(t.required(deepTree, 'atree.rf'), a);
    const surface = readSurface(tree, builder.sentences.length, morphologyOf, a.faults);
    const sentence = { id: withoutSpaces(id.replace(/^t-/, '')), line: deepTree.line };
    builder.addSentence(sentence, surface, deepTree, (reference) => words.add(referenceIn(reference)));
  }
  const entities = builder.entities(index, (reference) => antecedents.addAntecedent(reference));
  await words.settle(a.faults.file);
  await antecedents.settle();
  const language = options.language ?? m.language;
  yield { id: fileStem(file), index, file, language, sentences: builder.sentences, entities };
}
