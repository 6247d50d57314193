// Rows of a table and records of JSON Lines have the same meaning, which the names of their fields give.

import { checkSmall } from '../../support/input.ts';
import type { Faults } from '../syntax/faults.ts';
import { lockOf, statesLock } from './locks.ts';
import type { Segment, SegmentText, Unit } from './model.ts';
import { type Piece, piecesOf, textOf } from './pieces.ts';
import { likelySource, SEVERAL_WORDS } from './roles.ts';
import { type FieldKind, fieldKind, fieldWords, isTextKind, languageNamed, mayNumberRows } from './signs.ts';
import { SystemRows } from './system-rows.ts';

export interface Row {
  line: number;
  /** By the names of the fields. */
  values: Map<string, () => Piece[]>;
  /** Repeated headers before it, which release 0.2.0 took for rows. */
  passed?: Row[];
}

/** What the fields of a row mean. */
interface Layout {
  texts: Map<string, SegmentText>;
  /** The fields whose text is called by the row's system. */
  outputs: string[];
  document?: string;
  segment?: string;
  id?: string;
  system?: string;
  speaker?: string;
  languages: string[];
  states: string[];
}

function textNamed(field: string): SegmentText {
  const kind = fieldKind(field);
  // `translation.de` and `refs.A.ref` are called by their second part.
  const [outer, inner = field] = field.split('.');
  return {
    name: isTextKind(fieldKind(outer)) && !/^\d+$/.test(inner) ? inner : field,
    role: kind === 'source' || kind === 'reference' || kind === 'translation' ? kind : 'other',
    language: languageNamed(kind ? fieldWords(field).split(' ').slice(1).join('-') : field),
  };
}

function layoutOf(names: readonly string[]): Layout {
  const ofKind = (...kinds: (FieldKind | undefined)[]): string[] =>
    names.filter((name) => kinds.includes(fieldKind(name)));
  const languages = ofKind(undefined)
    .filter((name) => !mayNumberRows(name))
    .flatMap((name) => (languageNamed(name) ? { name, language: languageNamed(name) } : []));
  const source = ofKind('source').length > 0 || languages.length < 2 ? undefined : likelySource(languages);
  const translated = languages.filter((field) => field !== source).map(({ name }) => name);
  const outputs = [ofKind('translation'), ofKind('text'), translated].find(({ length }) => length > 0) ?? [];
  // Without another field for it, "system" holds the system's output, and not its name.
  const system = outputs.length > 0 ? ofKind('system')[0] : undefined;
  const texts = ofKind('source', 'reference', 'translation', 'text', 'system', undefined).filter(
    (name) => name !== system,
  );
  return {
    texts: new Map(texts.map((field) => [field, textNamed(field)])),
    outputs: system === undefined ? [] : outputs,
    // Beside "doc", MQM data has a "doc_id" that numbers the segments.
    document: ofKind('document').find((name) => !/id$/i.test(name)) ?? ofKind('document')[0],
    segment: ofKind('segment')[0],
    id: names.find((name) => mayNumberRows(name) || /^key$/i.test(name)),
    system,
    speaker: names.find((name) => /^speaker$/i.test(name)),
    languages: ofKind('language'),
    states: names.filter(statesLock),
  };
}

function valueIn({ values }: Row, name: string | undefined): string {
  return name === undefined ? '' : textOf(values.get(name)?.() ?? []).trim();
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

/** MQM data has `<v>` and `</v>` around the span that a rater marked. */
function withoutSpanMarks(pieces: Piece[]): Piece[] {
  if (!pieces.some(({ text }) => text.includes('</v>'))) return pieces;
  return pieces.flatMap((piece) => (piece.text.includes('v>') ? piecesOf(piece, /<\/?v>/g, () => '') : piece));
}

function unitOf(row: Row, layout: Layout): Unit {
  const stated = statedLanguages(row, layout.languages);
  const [system, id] = [valueIn(row, layout.system), valueIn(row, layout.id)];
  const facts = {
    id: valueIn(row, layout.segment) || (SEVERAL_WORDS.test(id) ? '' : id) || undefined,
    lock: lockOf(layout.states.map((name) => [name, valueIn(row, name)])),
    speaker: valueIn(row, layout.speaker) || undefined,
  };
  const segments = [...layout.texts].map(([field, own]): Segment => {
    const isPlain = fieldKind(field) === 'text';
    const side = isPlain ? (stated.any ?? stated.source) : stated[own.role === 'source' ? 'source' : 'target'];
    const text = { ...own, language: own.language ?? side };
    if (system && layout.outputs.includes(field)) {
      Object.assign(text, { name: layout.outputs.length > 1 ? `${system}.${own.name}` : system, role: 'translation' });
    }
    const cellIn = ({ values }: Row): Piece[] => values.get(field)?.() ?? [];
    const former = (): Piece[][] => [...(row.passed ?? []), row].map(cellIn);
    return { text, parts: [{ ...facts, pieces: () => withoutSpanMarks(cellIn(row)) }], former };
  });
  return { document: valueIn(row, layout.document), segments };
}

export async function* unitsOfRows(rows: AsyncIterable<Row>, faults: Faults): AsyncGenerator<Unit> {
  const bySystem = new SystemRows(faults);
  let known: { names: string; layout: Layout } | undefined;
  for await (const row of rows) {
    const names = [...row.values.keys()];
    if (known?.names !== names.join('\t')) known = { names: names.join('\t'), layout: layoutOf(names) };
    const { layout } = known;
    const unit = unitOf(row, layout);
    if (layout.system === undefined) yield unit;
    else {
      checkSmall(unit.segments[0].parts[0].pieces()[0]?.end ?? 0, faults.file);
      bySystem.add(unit, { system: valueIn(row, layout.system), id: valueIn(row, layout.segment), line: row.line });
    }
  }
  yield* bySystem.units();
}
