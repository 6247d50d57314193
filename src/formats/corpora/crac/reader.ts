import { entitiesFrom } from '../../../document/coreference.ts';
import type { Document } from '../../../document/model.ts';
import { groupBy } from '../../../support/collections.ts';
import { readLines } from '../../../support/input.ts';
import { SILENT } from '../../../support/reporter.ts';
import { Faults } from '../../syntax/faults.ts';
import { type MentionEdge, rangesBetweenEdges } from '../annotation/mention-edges.ts';
import { WordSpans } from '../annotation/word-spans.ts';
import { passOver } from '../files/broken.ts';
import type { ReadOptions } from '../format.ts';
import { cracNode, cracSentenceStarts } from './nodes.ts';

/** A word, and after its last bar something with a bracket. */
const TAGGED = /^(.+)\|([^|]*[[\]][^|]*)$/;
const TAG = /^(\[)?([\w.]+)(\])?$/;
const HINT =
  'write "word|[e1" to open a mention, "word|e1]" to close it, or "word|[e1]"; the task\'s `text2text_coref clean` repairs a model\'s output';

/** The plain-text form of the CRAC shared task: a document a line, as in `The|[e1 cat|e1] purrs`. */
export async function* readCracText(file: string, options: ReadOptions, firstIndex: number): AsyncGenerator<Document> {
  const faults = new Faults(file, options.reporter ?? SILENT);
  let index = firstIndex;
  let line = 0;
  for await (const text of readLines(file)) {
    line++;
    const tokens = text.match(/[^ \t]+/g);
    if (!tokens) continue;
    try {
      yield { ...documentOf(tokens, index, line, faults), language: options.language };
      index++;
    } catch (error) {
      passOver('', error, options);
    }
  }
}

function documentOf(tokens: readonly string[], index: number, line: number, faults: Faults): Document {
  const edges: MentionEdge[] = [];
  const forms = tokens.map((token, position) => {
    const [, form = token, tags] = TAGGED.exec(token) ?? [];
    for (const tag of tags?.split(/[,-]/) ?? []) {
      const [, opens, entity, closes] = TAG.exec(tag) ?? [];
      if (!opens && !closes) throw faults.error(line, `"${token}" has a malformed tag`, HINT);
      edges.push({ entity, position, opens: Boolean(opens), closes: Boolean(closes), line });
    }
    return form;
  });
  const brackets = rangesBetweenEdges(edges, HINT, faults);
  const spans = new WordSpans(index, faults);
  const starts = cracSentenceStarts(
    forms,
    brackets.map(({ range }) => range),
  );
  for (const [position, start] of starts.entries())
    spans.addSentence(forms.slice(start, starts[position + 1]).map(cracNode), line);
  const chains = [...groupBy(brackets, ({ entity }) => entity).values()].map((chain) => ({
    mentions: chain.map(({ range }) => spans.mention([range], line)),
  }));
  return { id: '', index, file: faults.file, sentences: spans.sentences, entities: entitiesFrom({ index }, chains) };
}
