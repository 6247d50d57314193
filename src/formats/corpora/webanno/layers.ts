import type { Faults } from '../../syntax/faults.ts';
import { type Link, linkKind } from '../annotation/linked-mentions.ts';
import type { Markable } from '../annotation/standoff.ts';
import { suggestsCoreference } from '../files/unread.ts';
import { type Layer, type Row, unescaped } from './table.ts';

export interface Span extends Markable {
  fragments: [[start: number, end: number]];
  label: string;
}

export interface Coreference {
  spans: Span[];
  links: Link<Span>[];
}

const CHAIN_ELEMENT = /^(.*)->(\d+)-(\d+)$/s;
const NUMBERED = /^(.*?)(?:(?<!\\)\[(\d+)\])?$/s;
const SOURCE = /^([\d.-]+)(?:\[(\d+)_(\d+)\])?$/;

export function shortName({ name }: Layer): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** The values in one of a layer's columns, one for each annotation that is stacked on the row. */
function valuesIn({ cells }: Row, { column }: Layer, feature: number): string[] {
  const cell = feature < 0 ? '_' : cells[column + feature];
  return cell === '_' ? [] : (cell.match(/(?:\\.|[^|])+/gs) ?? []);
}

/** A value without its number; `*` is none. */
function labelOf(value = '*'): string {
  const label = NUMBERED.exec(value)?.[1] ?? '*';
  return label === '*' ? '' : unescaped(label);
}

/** An annotation of several tokens stands on each of their rows. */
function coverRow(spans: Map<string, Span>, key: string, { fragment, line }: Row, label: string): Span {
  const span = spans.get(key) ?? { fragments: [[...fragment]], label, line };
  const [covered] = span.fragments;
  span.fragments = [[Math.min(covered[0], fragment[0]), Math.max(covered[1], fragment[1])]];
  spans.set(key, span);
  return span;
}

/** A chain layer, such as the built-in Coreference. `*->3-2` is the second element of chain 3. */
export function readChainLayer(layer: Layer, rows: readonly Row[], faults: Faults): Coreference {
  const [relations, types] = ['referenceRelation', 'referenceType'].map((name) => layer.features.indexOf(name));
  if (relations < 0) {
    throw faults.error(layer.line, 'the chain layer has no referenceRelation', 'export the document again');
  }
  const spans = new Map<string, Span>();
  const elements = new Map<Span, { chain: string; position: number; name: string }>();
  for (const row of rows) {
    for (const [stacked, value] of valuesIn(row, layer, relations).entries()) {
      const [, name, chain, position] = CHAIN_ELEMENT.exec(value) ?? [];
      if (!chain) {
        throw faults.error(row.line, `"${value}" is no element of a chain`, 'write *->CHAIN-POSITION, such as *->1-2');
      }
      const span = coverRow(spans, `${chain}-${position}`, row, labelOf(valuesIn(row, layer, types)[stacked]));
      elements.set(span, { chain, position: Number(position), name: labelOf(name) });
    }
  }
  const links: Link<Span>[] = [];
  const latest = new Map<string, { antecedent: Span; name: string }>();
  for (const [anaphor, { chain, name }] of [...elements].sort(([, a], [, b]) => a.position - b.position)) {
    // An element bears the name of its link to the next one.
    const before = latest.get(chain);
    if (before) links.push({ ...before, kind: linkKind(before.name) ?? 'coreference', anaphor, line: anaphor.line });
    latest.set(chain, { antecedent: anaphor, name });
  }
  return { spans: [...spans.values()], links };
}

/**
 * A span layer with a relation layer on it, as GUM has them. A relation stands on the row of its target, and its last
 * column names the source, which is the anaphor: `2-3[7_4]` leads from span 7, which starts on token 2-3, to span 4.
 */
export function readRelationLayer(layer: Layer, base: Layer, rows: readonly Row[], faults: Faults): Coreference {
  const spans = new Map<string, Span>();
  const onRow = new Map<string, Span>();
  for (const row of rows) {
    for (const [stacked, value] of valuesIn(row, base, 0).entries()) {
      const key = NUMBERED.exec(value)?.[2] ?? `${row.id} ${stacked}`;
      const span = coverRow(spans, key, row, labelOf(value));
      if (stacked === 0) onRow.set(row.id, span);
    }
  }
  const sourceColumn = layer.features.length - 1;
  const isCoreferenceLayer = suggestsCoreference(shortName(layer));
  const links = rows.flatMap((row) =>
    valuesIn(row, layer, sourceColumn).map((value, stacked): Link<Span> => {
      const [, sourceRow, source = '0', target = '0'] = SOURCE.exec(value) ?? [];
      const anaphor = source === '0' ? onRow.get(sourceRow) : spans.get(source);
      const antecedent = target === '0' ? onRow.get(row.id) : spans.get(target);
      if (!anaphor || !antecedent) {
        const cause = `the relation from ${value} is dangling: there is no such ${shortName(base)}`;
        throw faults.error(row.line, cause, 'correct or remove the relation');
      }
      const label = sourceColumn > 0 ? labelOf(valuesIn(row, layer, 0)[stacked]) : '';
      const kind = linkKind(label) ?? linkKind(shortName(layer)) ?? (isCoreferenceLayer ? 'coreference' : undefined);
      return { kind, name: label || shortName(layer), anaphor, antecedent, line: row.line };
    }),
  );
  return { spans: [...spans.values()], links };
}
