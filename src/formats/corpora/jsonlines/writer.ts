import type { Document } from '../../../document/model.ts';
import { writeOutput } from '../../../support/output.ts';
import type { Reporter } from '../../../support/reporter.ts';
import { overtEntities } from '../annotation/overt-mentions.ts';
import { speakerOf } from '../annotation/speakers.ts';
import { Dropped } from '../files/dropped.ts';
import type { Documents } from '../format.ts';

/** A document a line. In a `.json` file, the lines form an array. */
export async function writeJsonlines(path: string, documents: Documents, reporter: Reporter): Promise<void> {
  const dropped = new Dropped('jsonlines');
  async function* lines(): AsyncGenerator<string> {
    for await (const document of documents) yield `${JSON.stringify(recordOf(document, dropped))}\n`;
  }
  async function* array(): AsyncGenerator<string> {
    let before = '[\n';
    for await (const line of lines()) {
      yield before + line.trimEnd();
      before = ',\n';
    }
    yield before === '[\n' ? '[]\n' : '\n]\n';
  }
  await writeOutput(path, /\.json(\.gz)?$/i.test(path) ? array() : lines());
  dropped.report(reporter);
}

function recordOf(document: Document, dropped: Dropped): object {
  const entities = overtEntities(document, {}, dropped);
  return {
    doc_key: document.id || `d${document.index + 1}`,
    sentences: document.sentences.map(({ words }) => words.map(({ form }) => form)),
    speakers: document.sentences.map((sentence) => new Array(sentence.words.length).fill(speakerOf(sentence))),
    clusters: entities.map(({ mentions }) => mentions.map(({ ranges }) => ranges[0])),
    mention_heads: entities.map(({ mentions }) => mentions.map(({ head }) => head ?? null)),
  };
}
