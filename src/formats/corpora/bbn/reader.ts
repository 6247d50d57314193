import { entitiesFromAntecedents } from '../../../document/antecedents.ts';
import { mentionText } from '../../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../../document/model.ts';
import { readLines } from '../../../support/input.ts';
import { SILENT } from '../../../support/reporter.ts';
import { Faults } from '../../syntax/faults.ts';
import { columnText } from '../annotation/columns.ts';
import { WordSpans } from '../annotation/word-spans.ts';
import { requireCompanion, withExtension } from '../files/companions.ts';
import type { ReadOptions } from '../format.ts';
import { unescapeForm } from '../ptb/phrases.ts';

/** `(WSJ0001`, its lines, and `)`. */
interface Article {
  id: string;
  line: number;
  lines: { text: string; line: number }[];
}

const SENTENCE = /^S(\d+):(.*)$/;
const ENTRY = /^(Antecedent|Pronoun)\s*->\s*S(\d+):(\d+)-(\d+)\s*->(.*)$/;

/** The BBN pronoun corpus: the links of `WSJ.pron` over the words of `WSJ.sent`, which lies beside it. */
export async function* readBbn(file: string, options: ReadOptions, firstIndex: number): AsyncGenerator<Document> {
  const { language = 'en', reporter = SILENT } = options;
  const faults = new Faults(file, reporter);
  const textFaults = new Faults(
    requireCompanion(withExtension(file, '.sent'), 'the sentence file', { file }),
    reporter,
  );
  const annotated = new Map<string, Article>();
  for await (const article of articlesOf(faults)) {
    if (annotated.has(article.id)) throw faults.error(article.line, `${article.id} comes twice`, 'join the two');
    annotated.set(article.id, article);
  }
  let index = firstIndex;
  for await (const article of articlesOf(textFaults)) {
    const spans = new WordSpans(index, textFaults);
    addSentences(spans, article, textFaults);
    const entities = entitiesOf(annotated.get(article.id)?.lines ?? [], spans, index, faults);
    annotated.delete(article.id);
    yield { id: article.id, index: index++, file, language, sentences: spans.sentences, entities };
  }
  for (const { id, line } of annotated.values()) {
    throw faults.error(line, `${id} is not in ${textFaults.file}`, 'use the two files of one release');
  }
}

async function* articlesOf(faults: Faults): AsyncGenerator<Article> {
  let article: Article | undefined;
  let inGroup = false;
  let line = 0;
  for await (const written of readLines(faults.file)) {
    const text = written.trim();
    line++;
    if (text === '') continue;
    if (!article) {
      if (!/^\(\S+$/.test(text))
        throw faults.error(line, 'the line starts no article', 'start each one like "(WSJ0001"');
      article = { id: columnText(text.slice(1)), line, lines: [] };
    } else if (text === ')' && !inGroup) {
      yield article;
      article = undefined;
    } else {
      if (text === '(' || text === ')') inGroup = text === '(';
      article.lines.push({ text, line });
    }
  }
  if (article) throw faults.truncated(line, `${article.id} is not closed`);
}

function addSentences(spans: WordSpans, { lines }: Article, faults: Faults): void {
  for (const [position, { text, line }] of lines.entries()) {
    const [, number, sentence] = SENTENCE.exec(text) ?? [];
    if (Number(number) !== position + 1) {
      throw faults.error(line, `sentence ${position + 1} should come here`, `start the line with "S${position + 1}:"`);
    }
    const words = (sentence.match(/\S+/g) ?? []).map((form) => ({ form: columnText(unescapeForm(form)) }));
    spans.addSentence(words, line);
  }
}

function entitiesOf(lines: Article['lines'], spans: WordSpans, index: number, faults: Faults): Entity[] {
  const mentions = new Map<string, Mention>();
  let antecedents: Mention[] = [];
  let pronouns: Mention[] = [];
  for (const { text, line } of [...lines, { text: ')', line: 0 }]) {
    if (text === '(' || text === ')') {
      link(pronouns, antecedents);
      [antecedents, pronouns] = [[], []];
      continue;
    }
    const [, role, sentence, first, last, stated] = ENTRY.exec(text) ?? [];
    if (!role) throw faults.error(line, 'the line is no mention', 'write it like "Pronoun -> S2:4-4 -> it"');
    const words = spans.sentences[Number(sentence) - 1]?.words ?? [];
    const nodes = Number(first) > 0 && Number(last) <= words.length ? words.slice(Number(first) - 1, Number(last)) : [];
    const place = `S${sentence}:${first}-${last}`;
    if (nodes.length === 0) throw faults.error(line, `the article has no words ${place}`, 'count both from 1');
    const mention = mentions.get(place) ?? { nodes, head: nodes[0], headOrigin: 'placeholder', antecedents: [] };
    if (mentionText(mention).replace(/\s/g, '') !== unescapeForm(stated).replace(/\s/g, '')) {
      faults.warn(line, `${place} is "${mentionText(mention)}" in the sentence file, not "${stated.trim()}"`);
    }
    mentions.set(place, mention);
    (role === 'Pronoun' ? pronouns : antecedents).push(mention);
  }
  return entitiesFromAntecedents({ index }, [...mentions.values()]);
}

/** Only the first pronoun points to a split antecedent. The others point to it, so that they share its entity. */
function link(pronouns: readonly Mention[], antecedents: readonly Mention[]): void {
  for (const [position, pronoun] of pronouns.entries()) {
    const targets = position === 0 || antecedents.length === 1 ? antecedents : [pronouns[0]];
    pronoun.antecedents = targets.filter((target) => target !== pronoun);
  }
}
