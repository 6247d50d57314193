// Rows of a table and records of JSON Lines have the same meaning, which the names of their fields give.

import { normalizeLanguage } from '../../languages/detect.ts';
import { increment } from '../../support/collections.ts';
import { checkSmall } from '../../support/input.ts';
import type { Faults } from '../faults.ts';
import type { Segment, SegmentText, Unit } from './model.ts';
import { type Piece, textOf } from './pieces.ts';
import { type FieldKind, fieldKind, fieldWords, isLanguageCode, isTextKind } from './signs.ts';
import { UnitTable } from './unit-table.ts';

export interface Row {
  line: number;
  fields: Map<string, Piece[]>;
}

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

interface Survey {
  /** Each field, in the order of its first use, with the number of rows in which it has several words. */
  proseRows: Map<string, number>;
  rows: number;
}

const SEVERAL_WORDS = /\p{L}\S{0,3} \S{0,3}\p{L}|\p{Lo}{4}/u;

async function surveyed(rows: AsyncIterable<Row>): Promise<Survey> {
  const survey: Survey = { proseRows: new Map(), rows: 0 };
  for await (const { fields } of rows) {
    survey.rows++;
    for (const [name, pieces] of fields) increment(survey.proseRows, name, SEVERAL_WORDS.test(textOf(pieces)) ? 1 : 0);
  }
  return survey;
}

/** Which fields are texts. A name that we do not know is taken for a system's if the field mostly holds sentences. */
async function textsOf({ proseRows, rows }: Survey): Promise<Map<string, SegmentText>> {
  const holdsProse = (name: string): boolean => 2 * (proseRows.get(name) ?? 0) >= rows;
  const all = await Promise.all(
    Array.from(proseRows.keys(), async (name) => ({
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

function valueIn({ fields }: Row, name: string | undefined): string {
  return name === undefined ? '' : textOf(fields.get(name) ?? []).trim();
}

/** `rows` is read twice: first to learn what its fields are. */
export async function* unitsOfRows(faults: Faults, rows: () => AsyncIterable<Row>): AsyncGenerator<Unit> {
  const survey = await surveyed(rows());
  const texts = await textsOf(survey);
  const names = [...survey.proseRows.keys()];
  if (texts.size === 0 && survey.rows > 0) {
    throw faults.error(0, `none of the fields holds a text: ${names.join(', ')}`, 'call them "source" and "target"');
  }
  const fieldsOf = (kind: FieldKind): string[] => names.filter((name) => fieldKind(name) === kind && !texts.has(name));
  const [[document], [segmentId], [system], languageFields] = (
    ['document', 'segment', 'system', 'language'] as const
  ).map(fieldsOf);
  const unitOf = (row: Row): Unit => {
    const stated = statedLanguages(row, languageFields);
    const segments = [...texts].flatMap(([field, text]): Segment[] => {
      const pieces = row.fields.get(field);
      const language =
        text.language ??
        stated[text.role === 'source' ? 'source' : 'target'] ??
        (texts.size === 1 ? stated.any : undefined);
      const name = (text.role === 'translation' && valueIn(row, system)) || text.name;
      return pieces ? [{ text: { ...text, name, language }, pieces: () => pieces }] : [];
    });
    return { document: valueIn(row, document), segments };
  };
  if (system === undefined) {
    for await (const row of rows()) yield unitOf(row);
    return;
  }
  // Each row is one system's segment. Rows that repeat one, as for each rater in MQM data, add nothing.
  const table = new UnitTable();
  const counts = new Map<string, number>();
  for await (const row of rows()) {
    const { document, segments } = unitOf(row);
    checkSmall(segments[0]?.pieces()[0]?.end ?? 0, faults.file);
    const place = `${document}\t${valueIn(row, system)}`;
    increment(counts, place);
    for (const segment of segments) table.add(document, valueIn(row, segmentId) || `${counts.get(place)}`, segment);
  }
  yield* table.units();
}
