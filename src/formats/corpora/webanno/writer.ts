import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Document, Node, Sentence } from '../../../document/model.ts';
import { attribute } from '../../../document/node.ts';
import { append } from '../../../support/collections.ts';
import { writeIntoFolder } from '../../../support/folder-output.ts';
import { writeOutput } from '../../../support/output.ts';
import type { Reporter } from '../../../support/reporter.ts';
import { overtEntities } from '../annotation/overt-mentions.ts';
import { Dropped } from '../files/dropped.ts';
import { documentFileStem, losingBoundaries } from '../files/file-per-document.ts';
import { isFolderOutput } from '../files/folder.ts';
import type { Documents } from '../format.ts';

/** INCEpTION's built-in Coreference layer. Its importer needs the relation first, and two empty lines after. */
const HEADER = `#FORMAT=WebAnno TSV 3.3
#T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceRelation|referenceType

`;

/** A mention as an element of its chain: its value in each of the two columns. */
type Element = readonly [relation: string, type: string];

/** The elements on each word by its place in the document, and on each empty node. */
type Elements = Map<number | Node, Element[]>;

/** Writes a folder with a `.tsv` for each document; or one file for all, if the name is a file's. */
export async function writeWebAnno(path: string, documents: Documents, reporter: Reporter): Promise<void> {
  const dropped = new Dropped('WebAnno TSV');
  const isBareName = path !== '-' && extname(path) === '' && !existsSync(path);
  if (isBareName || (await isFolderOutput(path))) {
    await writeIntoFolder(path, async (draft) => {
      for await (const document of documents) {
        await writeOutput(join(draft, `${documentFileStem(document)}.tsv`), tableText([document], dropped));
      }
    });
  } else await writeOutput(path, tableText(losingBoundaries(documents, dropped), dropped));
  dropped.report(reporter);
}

async function* tableText(documents: Documents, dropped: Dropped): AsyncGenerator<string> {
  const table = new TableWriter(dropped);
  let header = HEADER;
  for await (const document of documents) {
    yield header + table.documentText(document);
    header = '';
  }
}

/** Numbers sentences, characters and chains through a file. */
class TableWriter {
  private sentences = 0;
  private chains = 0;
  private offset = 0;

  constructor(private readonly dropped: Dropped) {}

  documentText(document: Document): string {
    const elements = this.elementsOf(document);
    let text = '';
    let wordsBefore = 0;
    for (const sentence of document.sentences) {
      if (sentence.words.length === 0) this.dropped.add('empty sentence');
      else text += this.sentenceText(sentence, wordsBefore, elements);
      wordsBefore += sentence.words.length;
    }
    return text;
  }

  private elementsOf(document: Document): Elements {
    const elements: Elements = new Map();
    for (const { type, mentions } of overtEntities(document, { zeros: true }, this.dropped)) {
      const chain = ++this.chains;
      const label = type.replace(/[\\[\]|_;*]|->/g, '\\$&') || '*';
      for (const [position, { ranges, source }] of mentions.entries()) {
        const element: Element = [`*->${chain}-${position + 1}`, `${label}[${chain}]`];
        if (ranges.length === 0) append(elements, source.head, element);
        for (const [first, last] of ranges)
          for (let place = first; place <= last; place++) append(elements, place, element);
      }
    }
    return elements;
  }

  /** A zero is a part of a token without width: the start of the word after it, or the end of the last one. */
  private sentenceText({ id, words, nodes }: Sentence, wordsBefore: number, elements: Elements): string {
    const number = ++this.sentences;
    const zerosAfter = new Map<number, Element[]>();
    for (const node of nodes) for (const element of elements.get(node) ?? []) append(zerosAfter, node.ord, element);
    let [text, rows] = ['', ''];
    for (const { ord, form, misc } of words) {
      const isLast = ord === words.length;
      const [start, end] = [this.offset + text.length, this.offset + text.length + form.length];
      rows += row(`${number}-${ord}`, start, form, elements.get(wordsBefore + ord - 1));
      const [before, after] = [zerosAfter.get(ord - 1), isLast && zerosAfter.get(ord)];
      if (before) rows += row(`${number}-${ord}.1`, start, '', before);
      if (after) rows += row(`${number}-${ord}.${before ? 2 : 1}`, end, '', after);
      text += isLast || attribute(misc, 'SpaceAfter') === 'No' ? form : `${form} `;
    }
    this.offset += text.length + 1;
    return `\n#Sentence.id=${escapedText(id)}\n#Text=${escapedText(text)}\n${rows}`;
  }
}

function row(id: string, start: number, form: string, elements: readonly Element[] = []): string {
  const cells = [0, 1].map((column) => elements.map((element) => element[column]).join('|') || '_');
  return `${[id, `${start}-${start + form.length}`, form, ...cells].join('\t')}\t\n`;
}

function escapedText(text: string): string {
  return text.replaceAll('\\', '\\\\').replaceAll('\r', '\\r');
}
