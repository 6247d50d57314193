import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { nodeId } from '../../src/document/node.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { COREFUD_FILES, data, noData } from '../support/environment.ts';
import { scratch } from '../support/run.ts';

const annotation = (documents) =>
  documents.map(({ entities }) =>
    entities
      .map(({ id, type, mentions, splitAntecedents }) =>
        JSON.stringify({
          id,
          type,
          parts: splitAntecedents?.map((part) => part.id),
          mentions: mentions.map(({ nodes, head, fields, bridges }) => [
            head.sentence,
            nodes.map(nodeId),
            nodeId(head),
            fields,
            bridges?.map(({ antecedent, relation }) => [antecedent.id, relation]),
          ]),
        }),
      )
      .sort(),
  );

describe.skipIf(noData).each(COREFUD_FILES)('%s', (name) => {
  const file = data(`corefud/${name}`);

  it('is written back byte for byte', async () => {
    const copy = scratch(name);
    await writeCorpus(copy, readCorpus(file));
    expect(readFileSync(copy).equals(readFileSync(file))).toBe(true);
  });

  it('keeps its annotation when that is written anew from the model', async () => {
    const documents = await collect(readCorpus(file));
    const copy = scratch(name);
    await writeCorpus(
      copy,
      documents.map((document) => ({ ...document, entities: [...document.entities] })),
    );
    expect(annotation(await collect(readCorpus(copy)))).toEqual(annotation(documents));
  });
});
