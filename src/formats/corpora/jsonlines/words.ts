import type { Mention, Sentence } from '../../../document/model.ts';
import { counted } from '../../../support/reporter.ts';
import type { Faults } from '../../syntax/faults.ts';
import { bestConfirmed } from '../annotation/character-offsets.ts';
import { columnText } from '../annotation/columns.ts';
import { setSpeaker } from '../annotation/speakers.ts';
import { guessedSentenceStarts, type WordRange, WordSpans } from '../annotation/word-spans.ts';
import { cracNode, cracSentenceStarts } from '../crac/nodes.ts';
import type { StatedClusters, StatedMention } from './clusters.ts';
import type { JsonDocument } from './schema.ts';
import { checkStatedTexts, differsFromStated } from './stated-texts.ts';
import { rejoinSubwords } from './subwords.ts';

/** Where a document stands in the input and in its file. */
export interface Origin {
  index: number;
  line: number;
  faults: Faults;
}

/** A document's sentences, and its mentions among them. */
export interface Placed {
  sentences: Sentence[];
  mentions: { cluster: number | string; mention: Mention }[];
}

interface Words {
  forms: string[];
  /** Absent where the file does not say. */
  starts?: number[];
  speakers?: readonly string[];
  /** Where offsets count subwords, the word of each. */
  wordOf?: readonly number[];
}

/** The words of a document, under whichever key. None if it has running text alone. */
export function wordsOf(record: JsonDocument, line: number, faults: Faults): Words | undefined {
  if (record.subtoken_map) {
    const { sentenceNumbers, ...words } = rejoinSubwords(record, record.subtoken_map, line, faults);
    return { ...words, starts: sentenceNumbers && startsOfRuns(sentenceNumbers) };
  }
  const listed = record.sentences ?? record.tokens ?? record.cased_words ?? record.text;
  if (!Array.isArray(listed)) return undefined;
  const forms = listed.flat();
  const speakers = (record.speakers ?? record.speaker)?.flat();
  const words = { forms, speakers: speakers?.length === forms.length ? speakers : undefined };
  if (record.sentences || Array.isArray(listed[0])) {
    let end = 0;
    const starts = listed.map(({ length }) => {
      end += length;
      return end - length;
    });
    return { ...words, starts };
  }
  return { ...words, starts: record.sent_id?.length === forms.length ? startsOfRuns(record.sent_id) : undefined };
}

function startsOfRuns(numbers: readonly number[]): number[] {
  return [...numbers.keys()].filter((position) => numbers[position] !== numbers[position - 1]);
}

/** Places mentions that count words from 0 through the document. */
export function placeAmongWords(
  record: JsonDocument,
  words: Words,
  stated: StatedClusters,
  { index, line, faults }: Origin,
): Placed {
  const { forms, speakers } = words;
  const ranges = rangesOf(record, words, stated, line, faults);
  const isCrac =
    record.clusters_token_offsets !== undefined && (record.doc_id ?? record.clusters_text_mentions) != null;
  // A short list beside `clusters` may be one sentence, but Maverick and the shared task flatten every text.
  const guessedStarts = record.clusters_token_offsets === undefined ? guessedSentenceStarts : cracSentenceStarts;
  const starts = words.starts ?? guessedStarts(forms, ranges);
  const spans = new WordSpans(index, faults);
  for (const [position, start] of starts.entries()) {
    const nodes = forms
      .slice(start, starts[position + 1])
      .map(isCrac ? cracNode : (form) => ({ form: columnText(form) }));
    setSpeaker(spans.addSentence(nodes, line), nodes.length > 0 ? speakers?.[start] : undefined);
  }
  const mentions = stated.mentions.map(({ cluster, head: headPlace }, position): Placed['mentions'][number] => {
    const mention = spans.mention([ranges[position]], line);
    const head = spans.nodes[headPlace ?? -1];
    return { cluster, mention: mention.nodes.includes(head) ? { ...mention, head, headOrigin: 'given' } : mention };
  });
  return { sentences: spans.sentences, mentions };
}

function rangesOf(
  record: JsonDocument,
  words: Words,
  stated: StatedClusters,
  line: number,
  faults: Faults,
): WordRange[] {
  const { forms, wordOf } = words;
  // wl-coref ends a span after its last word, and so does fastcoref where `text` is a list of words.
  const endsAfter = stated.key === 'span_clusters' || !(record.sentences ?? record.tokens);
  const usual = endsAfter ? 1 : 0;
  const differs = (mention: StatedMention, overshoot: number): boolean =>
    !wordOf && differsFromStated(mention, forms.slice(mention.span[0], mention.span[1] + 1 - overshoot).join(' '));
  const { way: overshoot, failures } = bestConfirmed([usual, 1 - usual], (candidate) =>
    stated.mentions.filter((mention) => differs(mention, candidate)),
  );
  const length = wordOf && forms.length > 0 ? wordOf.length : forms.length;
  const ranges = stated.mentions.map(({ span: [first, end] }): WordRange => {
    const last = end - overshoot;
    if (first <= last && last < length) return [wordOf?.[first] ?? first, wordOf?.[last] ?? last];
    throw faults.error(
      line,
      `the mention [${first}, ${end}] is not within the document's ${counted(length, wordOf ? 'subword' : 'word')}`,
      `count from 0 through the whole document, and ${overshoot ? 'end after' : 'include'} the last one`,
    );
  });
  checkStatedTexts(failures, stated, line, faults);
  return ranges;
}
