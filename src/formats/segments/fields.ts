// Rows of a table and records of JSON Lines have the same meaning, which the names of their fields give.

import { normalizeLanguage } from '../../languages/detect.ts';
import { increment } from '../../support/collections.ts';
import { checkSmall } from '../../support/input.ts';
import type { Faults } from '../syntax/faults.ts';
import type { Segment, SegmentText, Unit } from './model.ts';
import { textOf } from './pieces.ts';
import { type FieldKind, fieldKind, fieldWords, isLanguageCode, isTextKind } from './signs.ts';
import { UnitTable } from './unit-table.ts';

/** The values of a row, by the names of their fields. */
export type Row = Map<string, Segment['pieces']>;

/** These hold words, but neither the source nor a translation. */
const REMARKS =
  /^(?:id|key|title|domain|genre|topic|category|severity|comments?|notes?|context|speaker|author|prompt|instruction|date|time)\b/;

/** Where nothing says which of several languages is the source. */
export function likelySource(languages: readonly string[]): string | undefined {
  return languages.find((language) => /^en\b/i.test(language.replace('_', '-'))) ?? languages[0];
}

/** The language of a field that is called `de`, `German` or `target_de`. */
async function languageNamed(name: string): Promise<string | undefined> {
  const kind = fieldKind(name);
  const words = fieldWords(name).split(' ');
  const stated = kind ? words.slice(1).join('-') : name;
  if (isLanguageCode(stated)) return stated;
  if (kind || words.length > 1 || stated.length < 4) return undefined;
  const code = await normalizeLanguage(stated);
  return code.length === 2 ? code : undefined;
}

const SAMPLED_ROWS = 500;
const SEVERAL_WORDS = /\p{L}\S{0,3} \S{0,3}\p{L}|\p{Lo}{4}/u;

/** Which fields are texts. A name that we do not know is taken for a system's if the field mostly holds sentences. */
async function textsOf(names: readonly string[], sample: readonly Row[]): Promise<Map<string, SegmentText>> {
  const holdsProse = (name: string): boolean =>
    2 * sample.filter((row) => SEVERAL_WORDS.test(valueIn(row, name))).length >= sample.length;
  const all = await Promise.all(
    names.map(async (name) => ({
      name,
      kind: fieldKind(name),
      language: await languageNamed(name),
    })),
  );
  const has = (kind: FieldKind): boolean => all.some((field) => field.kind === kind);
  const fields = all.filter(({ name, kind, language }) => {
    // Beside a field called "text", "source" often says where that came from.
    if (kind === 'source' && has('text')) return holdsProse(name);
    if (isTextKind(kind) || language) return true;
    return (!kind || kind === 'system') && !has('translation') && holdsProse(name) && !REMARKS.test(fieldWords(name));
  });
  const unnamed = fields.filter(({ kind }) => kind !== 'reference' && kind !== 'translation');
  const sourceLanguage = likelySource(unnamed.flatMap(({ language }) => language ?? []));
  const source =
    fields.find(({ kind }) => kind === 'source') ??
    (fields.length > 1
      ? (unnamed.find(({ kind }) => kind === 'text') ?? unnamed.find(({ language }) => language === sourceLanguage))
      : undefined);
  return new Map(
    fields.map((field) => {
      const { name, kind, language } = field;
      const role = field === source ? 'source' : kind === 'reference' ? kind : 'translation';
      // `translation.de` and `refs.A.ref` are called by their second part.
      const inner = name.includes('.') && isTextKind(fieldKind(name.split('.')[0])) ? name.split('.')[1] : name;
      return [name, { name: /^\d+$/.test(inner) ? name : inner, role, language }];
    }),
  );
}

/** The languages that a row states in fields such as `src_lang`, `tgt_lang` and `lp`. */
function statedLanguages(row: Row, names: readonly string[]): { source?: string; target?: string; any?: string } {
  const languages: ReturnType<typeof statedLanguages> = {};
  for (const name of names) {
    const [words, value] = [fieldWords(name), valueIn(row, name) || undefined];
    if (/^lp$|pair$/.test(words)) [languages.source, languages.target] = value?.split('-') ?? [];
    else languages[words.startsWith('lang') ? 'any' : words.startsWith('s') ? 'source' : 'target'] = value;
  }
  return languages;
}

function valueIn(row: Row, name: string | undefined): string {
  return name === undefined ? '' : textOf(row.get(name)?.() ?? []).trim();
}

/** What the fields of a file mean. */
interface Layout {
  names: ReadonlySet<string>;
  texts: Map<string, SegmentText>;
  documentField?: string;
  segmentField?: string;
  systemField?: string;
  languageFields: string[];
}

async function layoutOf(names: readonly string[], sample: readonly Row[], faults: Faults): Promise<Layout> {
  const texts = await textsOf(names, sample);
  if (texts.size === 0)
    throw faults.error(0, `none of the fields holds a text: ${names.join(', ')}`, 'call them "source" and "target"');
  const fieldsOf = (kind: FieldKind): string[] => names.filter((name) => fieldKind(name) === kind && !texts.has(name));
  const [[documentField], [segmentField], [systemField]] = (['document', 'segment', 'system'] as const).map(fieldsOf);
  return {
    names: new Set(names),
    texts,
    documentField,
    segmentField,
    systemField,
    languageFields: fieldsOf('language'),
  };
}

/** The first rows show the layout. A field that only later records have is added to it. */
async function* withLayout(rows: AsyncIterable<Row>, faults: Faults): AsyncGenerator<[Row, Layout]> {
  const sample: Row[] = [];
  let layout: Layout | undefined;
  const widened = (more: readonly Row[]): Promise<Layout> =>
    layoutOf([...new Set([...(layout?.names ?? []), ...more.flatMap((row) => [...row.keys()])])], sample, faults);
  async function* sampled(): AsyncGenerator<[Row, Layout]> {
    layout = await widened(sample);
    for (const row of sample) yield [row, layout];
  }
  for await (const row of rows) {
    if (layout) {
      if ([...row.keys()].some((name) => !layout?.names.has(name))) layout = await widened([row]);
      yield [row, layout];
    } else if (sample.push(row) === SAMPLED_ROWS) yield* sampled();
  }
  if (!layout && sample.length > 0) yield* sampled();
}

function unitOf(row: Row, { texts, documentField, systemField, languageFields }: Layout): Unit {
  const stated = statedLanguages(row, languageFields);
  const segments = [...texts].flatMap(([field, { name, role, language }]): Segment[] => {
    const pieces = row.get(field);
    const text = {
      name: (role === 'translation' && valueIn(row, systemField)) || name,
      role,
      language:
        language ?? stated[role === 'source' ? 'source' : 'target'] ?? (texts.size === 1 ? stated.any : undefined),
    };
    return pieces ? [{ text, pieces }] : [];
  });
  return { document: valueIn(row, documentField), segments };
}

export async function* unitsOfRows(rows: AsyncIterable<Row>, faults: Faults): AsyncGenerator<Unit> {
  const bySystem = new UnitTable();
  const counts = new Map<string, number>();
  for await (const [row, layout] of withLayout(rows, faults)) {
    const unit = unitOf(row, layout);
    if (layout.systemField === undefined) {
      yield unit;
      continue;
    }
    // Each row is one system's segment. Rows that repeat one, as for each rater in MQM data, add nothing.
    checkSmall(unit.segments[0]?.pieces()[0]?.end ?? 0, faults.file);
    const place = `${unit.document}\t${valueIn(row, layout.systemField)}`;
    increment(counts, place);
    const id = valueIn(row, layout.segmentField) || `${counts.get(place)}`;
    for (const segment of unit.segments) bySystem.add(unit.document, id, segment);
  }
  yield* bySystem.units();
}
