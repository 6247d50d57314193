import type { Faults } from '../../syntax/faults.ts';
import type { JsonDocument } from './schema.ts';

/** The words behind a document's subwords. */
export interface RejoinedWords {
  forms: string[];
  /** For each word, the number of its sentence and its speaker, where the file has them. */
  sentenceNumbers?: number[];
  speakers?: string[];
  /** For each subword, the place of its word. */
  wordOf: number[];
}

const SPECIAL_PIECE = /^(\[(CLS|SEP|PAD)\]|<\/?s>|<pad>)$/;
/** How WordPiece marks the rest of a word, and SentencePiece its start. */
const PIECE_MARK = /^##(?=.)|▁/g;

/** Byte-level BPE spells the bytes that are not printable in Latin-1 with the letters from U+0100 on. */
const UNPRINTABLE_BYTES = [...Array(256).keys()].filter(
  (byte) => byte < 33 || (byte > 126 && byte < 161) || byte === 173,
);

/** In the files of BERT's resolvers, `sentences` are windows of subwords, and `subtoken_map` gives each one's word. */
export function rejoinSubwords(
  record: JsonDocument,
  map: readonly number[],
  line: number,
  faults: Faults,
): RejoinedWords {
  const pieces = record.sentences?.flat() ?? [];
  for (const key of ['subtoken_map', 'sentence_map'] as const) {
    const { length } = record[key] ?? pieces;
    if (length === pieces.length) continue;
    const cause = `"${key}" has ${length} entries, and "sentences" ${pieces.length} subwords`;
    throw faults.error(line, cause, 'give each subword one entry, [CLS] and [SEP] too');
  }
  const tokens = record.tokens?.flat();
  const groups: number[][] = [];
  const wordOf = pieces.map((piece, position) => {
    if (SPECIAL_PIECE.test(piece)) return Math.max(groups.length - 1, 0);
    const latest = groups.at(-1);
    if (latest && map[latest[0]] === map[position]) latest.push(position);
    else groups.push([position]);
    return groups.length - 1;
  });
  const isByteLevel = pieces.some((piece) => piece.startsWith('Ġ'));
  const spell = (group: number[]): string => {
    const parts = group.map((position) => pieces[position]);
    return isByteLevel ? decodedBytes(parts.join('')) : parts.map((part) => part.replace(PIECE_MARK, '')).join('');
  };
  const atFirstPieces = <Value>(values: readonly Value[] | undefined): Value[] | undefined =>
    values && groups.map(([first]) => values[first]);
  return {
    // Subwords lose case, accents and unknown letters, so the words themselves are better, if the file has them.
    forms: groups.map((group) => tokens?.[map[group[0]]] ?? spell(group)),
    sentenceNumbers: atFirstPieces(record.sentence_map),
    speakers: atFirstPieces(record.speakers?.flat()),
    wordOf,
  };
}

function decodedBytes(letters: string): string {
  const codes = [...letters].map((letter) => letter.charCodeAt(0));
  return Buffer.from(codes.map((code) => UNPRINTABLE_BYTES[code - 256] ?? code)).toString();
}
