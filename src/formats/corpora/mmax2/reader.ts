import { entitiesFromAntecedents, mentionOnCycle } from '../../../document/antecedents.ts';
import { entitiesFrom } from '../../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../../document/model.ts';
import { groupBy } from '../../../support/collections.ts';
import { located } from '../../../support/errors.ts';
import { SILENT } from '../../../support/reporter.ts';
import { columnText } from '../annotation/columns.ts';
import { guessedSentenceStarts, WordSpans } from '../annotation/word-spans.ts';
import { fileStem } from '../files/unique-ids.ts';
import type { ReadOptions } from '../format.ts';
import { type Markable, markablesOf } from './markables.ts';
import { readProject } from './project.ts';

/** One document, from its `.mmax` file. Chains are classes or, where no markable has one, pointers. */
export async function* readMmax2(file: string, options: ReadOptions, index: number): AsyncGenerator<Document> {
  const { language, reporter = SILENT } = options;
  const { words, wordFaults, levels } = await readProject(file, reporter);
  const places = new Map(words.map(({ attributes }, place) => [attributes.id, place]));
  const markables = levels.flatMap((level) => markablesOf(level, places));
  const forms = words.map(({ text }) => columnText(text));

  const spans = new WordSpans(index, wordFaults);
  const starts = sentenceStarts(forms, markables);
  for (const [position, start] of starts.entries()) {
    const sentence = forms.slice(start, starts[position + 1]).map((form) => ({ form }));
    spans.addSentence(sentence, words[start].line);
  }
  const hasClasses = markables.some(({ chain }) => chain);
  const entities = (hasClasses ? fromClasses : fromPointers)(markables, spans, index);
  if (entities.length === 0 && markables.some(({ level }) => !isSentenceLevel(level))) {
    const elements = levels.filter(({ name }) => !isSentenceLevel(name)).flatMap((level) => level.markables);
    const names = new Set(elements.flatMap(({ attributes }) => Object.keys(attributes)));
    const cause = 'no markable has coreference in coref_class, coref_set or an antecedent pointer';
    reporter.warn(located({ file }, `${cause}; their attributes are ${[...names].join(', ')}`));
  }
  yield { id: fileStem(file), index, file, language, sentences: spans.sentences, entities };
}

function isSentenceLevel(level: string): boolean {
  return /^sent/i.test(level);
}

/** Words that no sentence covers are a sentence of their own. */
function sentenceStarts(forms: readonly string[], markables: readonly Markable[]): number[] {
  const stated = markables.filter(({ level }) => isSentenceLevel(level)).flatMap(({ ranges }) => ranges);
  const starts =
    stated.length > 0
      ? [0, ...stated.flatMap(([first, last]) => [first, last + 1])]
      : guessedSentenceStarts(
          forms,
          markables.filter(({ chain, pointers }) => chain || pointers).flatMap(({ ranges }) => ranges),
        );
  return [...new Set(starts)].filter((start) => start < forms.length).sort((a, b) => a - b);
}

function mentionOf({ ranges, line, faults }: Markable, spans: WordSpans): Mention {
  return spans.mention(ranges, line, faults);
}

function fromClasses(markables: readonly Markable[], spans: WordSpans, index: number): Entity[] {
  const members = markables.filter(({ chain }) => chain);
  const classes = [...groupBy(members, ({ level, chain }) => `${level}:${chain}`).values()];
  const chains = classes.map((chain) => ({ mentions: chain.map((markable) => mentionOf(markable, spans)) }));
  return entitiesFrom({ index }, chains);
}

function fromPointers(markables: readonly Markable[], spans: WordSpans, index: number): Entity[] {
  const anaphors = markables.filter(({ pointers }) => pointers);
  const byKey = new Map(markables.map((markable) => [markable.key, markable]));
  const bySpan = new Map(anaphors.map((markable) => [markable.ranges.join(), markable]));
  const mentions = new Map<Markable, Mention>();
  function mentionAt(markable: Markable): Mention {
    const mention = mentions.get(markable) ?? { ...mentionOf(markable, spans), antecedents: [] };
    mentions.set(markable, mention);
    return mention;
  }
  /** A group whose pieces are all markables is a split antecedent. */
  function targetsOf({ line, faults }: Markable, key: string): Markable[] {
    const target = byKey.get(key);
    if (!target)
      throw faults.error(line, `the pointer to ${key} is dangling: there is no such markable`, 'correct or remove it');
    const pieces = target.ranges.flatMap((range) => bySpan.get(range.join()) ?? []);
    return !target.pointers && pieces.length === target.ranges.length ? pieces : [target];
  }
  for (const anaphor of anaphors) {
    const targets = new Set(anaphor.pointers?.flatMap((key) => targetsOf(anaphor, key)));
    mentionAt(anaphor).antecedents = [...targets].map(mentionAt);
  }
  const looped = mentionOnCycle([...mentions.values()]);
  for (const [{ key, line, faults }, mention] of mentions) {
    if (mention === looped)
      faults.warn(line, `the pointers from ${key} form a cycle; its markables are read as one entity`);
  }
  return entitiesFromAntecedents({ index }, [...mentions.values()]);
}
