import type { Document } from '../../../document/model.ts';
import { append } from '../../../support/collections.ts';
import { writeOutput } from '../../../support/output.ts';
import type { Reporter } from '../../../support/reporter.ts';
import { withoutSpaces } from '../annotation/columns.ts';
import { overtEntities } from '../annotation/overt-mentions.ts';
import { speakerOf } from '../annotation/speakers.ts';
import type { WordRange } from '../annotation/word-spans.ts';
import { Dropped } from '../files/dropped.ts';
import type { Documents } from '../format.ts';
import { partOf, threeDigits } from './parts.ts';

/** OntoNotes' twelve columns, without parses and named entities. */
export async function writeConll2012(path: string, documents: Documents, reporter: Reporter): Promise<void> {
  const dropped = new Dropped('CoNLL-2012');
  async function* text(): AsyncGenerator<string> {
    for await (const document of documents) yield documentText(document, dropped);
  }
  await writeOutput(path, text());
  dropped.report(reporter);
}

function documentText(document: Document, dropped: Dropped): string {
  const part = partOf(document);
  const name = withoutSpaces(part.name || `d${document.index + 1}`);
  const brackets = bracketsByWord(document, dropped);
  let text = `#begin document (${name}); part ${threeDigits(part.number)}\n`;
  let place = 0;
  for (const sentence of document.sentences) {
    if (sentence.words.length === 0) {
      dropped.add('empty sentence');
      continue;
    }
    const speaker = withoutSpaces(speakerOf(sentence));
    for (const { ord, form, xpos } of sentence.words) {
      const tag = xpos === '_' ? '-' : xpos;
      const coreference = brackets.get(place++)?.join('|') ?? '-';
      text += `${[name, part.number, ord - 1, form, tag, '*', '-', '-', '-', speaker, '*', coreference].join('\t')}\n`;
    }
    text += '\n';
  }
  return `${text}#end document\n`;
}

function bracketsByWord(document: Document, dropped: Dropped): Map<number, string[]> {
  const mentions = overtEntities(document, {}, dropped)
    .flatMap((entity, id) => {
      const ranges = entity.mentions.map(({ ranges: [range] }) => range);
      return withoutCrossings(ranges, dropped).map(([first, last]) => ({ id, first, last }));
    })
    .sort((a, b) => a.first - b.first || b.last - a.last);
  const brackets = new Map<number, string[]>();
  for (const { id, first, last } of mentions) append(brackets, first, first === last ? `(${id})` : `(${id}`);
  for (const { id, first, last } of mentions.toReversed()) if (first < last) append(brackets, last, `${id})`);
  return brackets;
}

/** A closing bracket ends its entity's latest mention, so two that cross would come back as two that nest. */
function withoutCrossings(ranges: readonly WordRange[], dropped: Dropped): WordRange[] {
  const openEnds: number[] = [];
  const kept: WordRange[] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
    while (openEnds[openEnds.length - 1] < first) openEnds.pop();
    if (openEnds[openEnds.length - 1] < last) dropped.add('crossing mention');
    else {
      openEnds.push(last);
      kept.push([first, last]);
    }
  }
  return kept;
}
