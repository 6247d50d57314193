import type { Faults } from '../syntax/faults.ts';
import { type Row, unitsOfRows } from './fields.ts';
import type { UnitReader } from './model.ts';
import { type Piece, piecesOf, sliceOf } from './pieces.ts';
import { type RawLine, readRawLines } from './raw-lines.ts';
import { fieldKind, isTextKind, languageNamed } from './signs.ts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]:,]|[^\s{}[\]:,"]+/g;
const ESCAPE = /\\u[\da-fA-F]{4}|\\./g;

/** One JSON object for each segment. */
export const jsonLines: UnitReader = {
  units: (faults) => unitsOfRows(readRecords(faults), faults),
  escape(word, segment) {
    const escaped = JSON.stringify(word).slice(1, -1);
    // Python escapes all that is not ASCII, and a file of its making stays that way.
    const isEscaped = ({ text, start, end }: Piece): boolean => text.length < end - start && /\P{ASCII}/u.test(text);
    if (!segment.some(isEscaped)) return escaped;
    return escaped.replace(/[\u0080-\uFFFF]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  },
};

async function* readRecords(faults: Faults): AsyncGenerator<Row> {
  for await (const raw of readRawLines(faults.file)) {
    if (raw.text.trim() === '') continue;
    if (isObject(raw.text)) yield { line: raw.line, values: fieldsOf(raw, faults) };
    else
      throw faults.error(
        raw.line,
        'the line is not a whole JSON object',
        'write one object a line, or copy the file again if it is cut short',
      );
  }
}

function isObject(text: string): boolean {
  try {
    // Python writes these for a score that is no number.
    JSON.parse(text.replace(/NaN|Infinity/g, '0'));
    return text.trimStart().startsWith('{');
  } catch {
    return false;
  }
}

/** `JSON.parse` does not tell where a value stands. Values inside a field of texts are named by their path. */
function fieldsOf(raw: RawLine, faults: Faults): Row['values'] {
  const fields: Row['values'] = new Map();
  const path: (string | number)[] = [];
  let isKey = false;
  for (const { 0: token, index } of raw.text.matchAll(TOKEN)) {
    const last = path.length - 1;
    if (token === '{' || token === '[') faults.checkNesting(path.push(token === '{' ? '' : 1), raw.line);
    else if (token === '}' || token === ']') path.pop();
    else if (token === ',' && typeof path[last] === 'number') path[last]++;
    else if (token !== ',' && token !== ':') {
      const isString = token.startsWith('"');
      const name = isKey ? undefined : fieldName(path, isString);
      if (isKey) path[last] = JSON.parse(token);
      else if (name !== undefined && token !== 'null') {
        const value = isString
          ? sliceOf(raw, index + 1, index + token.length - 1)
          : sliceOf(raw, index, index + token.length);
        fields.set(name, () => piecesOf(value, ESCAPE, ([escaped]) => JSON.parse(`"${escaped}"`)));
      }
    }
    isKey = token === '{' || (token === ',' && typeof path[last] === 'string');
  }
  return fields;
}

/** Undefined for a value that is neither a text nor a plain field, such as `"mt": 0.9` or `"meta": {"by": "A B"}`. */
function fieldName(path: readonly (string | number)[], isString: boolean): string | undefined {
  const [first, second, last = 'text'] = path.map(String);
  const isAboutText = isTextKind(fieldKind(first));
  if (path.length === 1) return isString || !isAboutText ? first : undefined;
  if (!isAboutText || !isString || path.length > 3 || !isTextKind(fieldKind(last))) return undefined;
  // Hugging Face's data sets have `"translation": {"en": …, "de": …}`.
  return first === 'translation' && languageNamed(second) ? second : `${first}.${second}`;
}
