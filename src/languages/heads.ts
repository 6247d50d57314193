import type { Document, Mention, Node, Sentence } from '../document/model.ts';
import { isEmptyNode } from '../document/node.ts';
import { depthOf } from '../document/tree.ts';
import { maxBy } from '../support/collections.ts';
import type { Language, WordClass } from './language.ts';
import { languageOf } from './registry.ts';
import { classesOf, isContentWord, isPunctuation, readingsOf } from './word-kind.ts';

/** After a phrase's first content word, these start what modifies the head from behind. */
const ENDS_CORE: readonly WordClass[] = [
  'preposition',
  'contraction',
  'coordinator',
  'subordinator',
  'auxiliary',
  'article',
];

/** The same document, with a head found for each mention that has only a placeholder. */
export function withInferredHeads(document: Document): Document {
  const language = languageOf(document.language);
  const lacksHead = (mention: Mention): boolean => mention.headOrigin === 'placeholder';
  if (!document.entities.some((entity) => entity.mentions.some(lacksHead))) return document;

  const mentions = new Map<Mention, Mention>();
  const entities = new Map(document.entities.map((entity) => [entity, { ...entity }]));
  for (const entity of entities.values()) {
    entity.mentions = entity.mentions.map((mention) => {
      const copy: Mention = lacksHead(mention)
        ? {
            ...mention,
            head: headOf(document.sentences[mention.head.sentence], mention.nodes, language),
            headOrigin: 'inferred',
          }
        : { ...mention };
      mentions.set(mention, copy);
      return copy;
    });
    entity.splitAntecedents &&= entity.splitAntecedents.flatMap((part) => entities.get(part) ?? []);
  }
  for (const copy of mentions.values()) {
    copy.antecedents &&= copy.antecedents.flatMap((antecedent) => mentions.get(antecedent) ?? []);
    copy.bridges &&= copy.bridges.map((bridge) => ({
      ...bridge,
      antecedent: entities.get(bridge.antecedent) ?? bridge.antecedent,
    }));
  }
  return { ...document, entities: [...entities.values()] };
}

/** The head of a phrase: its highest word in the tree or, without a tree, the noun of its core. */
export function headOf(sentence: Sentence, nodes: readonly Node[], language: Language | undefined): Node {
  const words = nodes.filter((node) => !isEmptyNode(node) && !isPunctuation(node));
  if (words.length <= 1) return words[0] ?? nodes[0];
  if (sentence.syntax !== 'placeholder') return maxBy(words, (word) => -depthOf(sentence, word)) ?? words[0];
  const pronoun = leadingPronoun(words, language);
  if (pronoun) return pronoun;
  const core = coreOf(nodes, language);
  if (core.length === 0) return words.findLast((word) => readingsOf(language, word).length > 0) ?? words[0];
  if (language?.headFirst) return core.find((word) => !/^\d/.test(word.form)) ?? core[0];
  const capitalized = language?.capitalizesNouns ? core.findLast((word) => /\p{Lu}/u.test(word.form)) : undefined;
  return capitalized ?? core.findLast((word) => !/^\d/.test(word.form)) ?? core[0];
}

/** "those who left", "one of them": a pronoun or determiner that stands alone before its modifier. */
function leadingPronoun([first, second]: readonly Node[], language: Language | undefined): Node | undefined {
  const standsAlone =
    classesOf(language, second).includes('preposition') ||
    (readingsOf(language, second)[0]?.kind === 'relative' && !classesOf(language, second).includes('article'));
  const canStandAlone = readingsOf(language, first).length > 0 || classesOf(language, first).includes('determiner');
  return standsAlone && canStandAlone && !classesOf(language, first).includes('article') ? first : undefined;
}

/** The content words before the first thing that modifies the phrase from behind. */
function coreOf(nodes: readonly Node[], language: Language | undefined): Node[] {
  const core: Node[] = [];
  for (const [position, node] of nodes.entries()) {
    if (isContentWord(language, node)) {
      if (core.length > 0 && isTrailingParticiple(node, nodes[position + 1], language)) break;
      core.push(node);
    } else if (core.length > 0 && endsCore(node, core[core.length - 1], language)) break;
  }
  return core;
}

function endsCore(node: Node, previous: Node, language: Language | undefined): boolean {
  if (isEmptyNode(node) || /^['’]s?$|^[-/]$|^["“”„`]+$/.test(node.form)) return false;
  // Until a capital has shown the noun, a comma or a conjunction only joins adjectives.
  if (language?.capitalizesNouns && !/\p{Lu}/u.test(previous.form)) return false;
  if (isPunctuation(node) || readingsOf(language, node).length > 0) return true;
  return classesOf(language, node).some((wordClass) => ENDS_CORE.includes(wordClass));
}

/** English "the horse ridden by…", "people living in…". */
function isTrailingParticiple(node: Node, next: Node | undefined, language: Language | undefined): boolean {
  if (!next || next.form === 'of' || !language?.trailingParticiple?.test(node.form)) return false;
  return classesOf(language, next).some((wordClass) => wordClass === 'preposition' || wordClass === 'article');
}
