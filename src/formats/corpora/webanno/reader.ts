import { basename, dirname, resolve } from 'node:path';
import type { Document } from '../../../document/model.ts';
import { SILENT } from '../../../support/reporter.ts';
import { Faults } from '../../syntax/faults.ts';
import { withoutSpaces, wordText } from '../annotation/columns.ts';
import { entitiesFromLinks } from '../annotation/linked-mentions.ts';
import { type PlacedSentence, Standoff } from '../annotation/standoff.ts';
import { ORDER_PREFIX } from '../files/file-per-document.ts';
import { fileStem } from '../files/unique-ids.ts';
import { suggestsCoreference, UnreadCoreference } from '../files/unread.ts';
import type { ReadOptions } from '../format.ts';
import { type Coreference, readChainLayer, readRelationLayer, shortName } from './layers.ts';
import { type Layer, readTable, type Table, type TableSentence } from './table.ts';

/** DKPro's layers of syntax, whose relations include `appos` though they are no coreference. */
const SYNTAX_LAYER = /\.api\.syntax\./;

/** One document, from the WebAnno TSV 3 file that INCEpTION or WebAnno exports. */
export async function* readWebAnno(file: string, options: ReadOptions, index: number): AsyncGenerator<Document> {
  const faults = new Faults(file, options.reporter ?? SILENT);
  const table = await readTable(faults);
  if (!table?.sentences.length) return;
  const { spans, links } = coreferenceOf(table, faults);
  const standoff = new Standoff(placedSentences(table.sentences, faults), spans, index, faults, wordText);
  const ids = table.sentences.map(({ id }) => id);
  if (ids.every(Boolean) && new Set(ids).size === ids.length) {
    for (const [position, sentence] of standoff.sentences.entries()) sentence.id = withoutSpaces(ids[position] ?? '');
  }
  const mentions = new Map(spans.map((span) => [span, standoff.mention(span, faults)]));
  const entities = entitiesFromLinks(index, mentions, links, faults);
  yield { id: documentId(file), index, file, language: options.language, sentences: standoff.sentences, entities };
}

/** A project's export has `annotation/NAME/USER.tsv` and `curation/NAME/CURATION_USER.tsv`. */
function documentId(file: string): string {
  const folder = dirname(resolve(file));
  const isInExport = /^(annotation|curation)$/.test(basename(dirname(folder))) && basename(folder).includes('.');
  return fileStem(isInExport ? folder : file).replace(ORDER_PREFIX, '');
}

/** From the chain layers that are named for coreference and the relation layers that hold some; else from any chains. */
function coreferenceOf({ layers, sentences }: Table, faults: Faults): Coreference {
  const rows = sentences.flatMap((sentence) => sentence.rows);
  const readings = layers.flatMap((layer) => {
    if (layer.kind === 'CH') return { layer, ...readChainLayer(layer, rows, faults) };
    const base = layers.find(({ name }) => layer.features.at(-1) === `BT_${name}`);
    if (!base || SYNTAX_LAYER.test(layer.name)) return [];
    return { layer, base, ...readRelationLayer(layer, base, rows, faults) };
  });
  const annotated = readings.filter(({ spans }) => spans.length > 0);
  const isNamed = ({ layer }: { layer: Layer }): boolean => suggestsCoreference(shortName(layer).replace(/chain/i, ''));
  const chosen =
    annotated.find(isNamed) ??
    annotated.find(({ links }) => links.some(({ kind }) => kind === 'coreference')) ??
    annotated.find(({ layer }) => layer.kind === 'CH');
  // Bridging often has a relation layer of its own, on the same spans.
  const used = annotated.filter(
    (other) => other === chosen || (chosen && 'base' in chosen && 'base' in other && other.base === chosen.base),
  );
  for (const { layer, links } of annotated.filter((reading) => !used.includes(reading))) {
    if (links.length > 0) faults.warn(layer.line, `the links of the layer ${shortName(layer)} are left out`);
  }
  if (!chosen) {
    const unread = new UnreadCoreference('layer or feature', 'a chain layer, or a relation layer,', faults);
    for (const layer of layers.filter(({ kind }) => kind === 'SP'))
      unread.check([shortName(layer), ...layer.features], layer.line);
  }
  return { spans: chosen?.spans ?? [], links: used.flatMap(({ links }) => links) };
}

function placedSentences(sentences: readonly TableSentence[], faults: Faults): PlacedSentence[] {
  let end = 0;
  return sentences.map(({ rows }) => {
    const tokens = rows.filter(({ id }) => !id.includes('.'));
    const words = tokens.map(({ form, fragment, line }) => {
      if (fragment[0] < end || fragment[1] <= fragment[0] || form === '') {
        const hint = 'tokens have a word each, and follow each other in the text: export the document again';
        throw faults.error(line, `the token "${form}" cannot stand at ${fragment.join('-')}`, hint);
      }
      end = fragment[1];
      return { form, start: fragment[0], end };
    });
    return { words, end, line: rows[0].line };
  });
}
