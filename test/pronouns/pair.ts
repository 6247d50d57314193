import { examine } from '../../src/checks/examine.ts';
import { withPronouns } from '../../src/checks/pronoun/evidence.ts';
import { itemOf } from '../../src/checks/pronoun/items.ts';
import { isFlagged, judgePronouns } from '../../src/checks/pronoun/judge.ts';
import { proposeRepairs } from '../../src/checks/pronoun/repair.ts';
import type { DocumentPair } from '../../src/document/alignment.ts';
import { entitiesFrom } from '../../src/document/coreference.ts';
import type { Document, Mention, Node } from '../../src/document/model.ts';
import { unparsedSentence } from '../../src/document/sentence.ts';
import { loadPronounGrammar } from '../../src/languages/grammar/target-language.ts';
import { loadMorphology, type Morphology } from '../../src/languages/morphology/morphology.ts';
import { lineWith } from '../../src/pronouns/manual/markup.ts';
import { findPronouns } from '../../src/pronouns/source/pronouns.ts';
import { append } from '../../src/support/collections.ts';

const TOKEN = /^(\[?)(.+?)(?:\/(\w))?(?:\](\d))?$/;

/** Sentences are split by " | ". Words with the same `/x` are linked, and `[the dog]1` is a mention of entity 1. */
function documentOf(text: string, language: string) {
  const labels = new Map<string, Node[]>();
  const entities = new Map<string, Mention[]>();
  const sentences = text.split(' | ').map((line, index) => {
    const tokens = line.split(' ').flatMap((token) => (token ? [TOKEN.exec(token) ?? []] : []));
    const place = { index, id: `s${index}`, line: index + 1 };
    const sentence = unparsedSentence(
      place,
      tokens.map(([, , form]) => ({ form })),
    );
    let start = 0;
    for (const [at, [, opens, , label, entity]] of tokens.entries()) {
      if (opens) start = at;
      if (label) append(labels, label, sentence.words[at]);
      const nodes = sentence.words.slice(start, at + 1);
      if (entity) append(entities, entity, { nodes, head: nodes[0], headOrigin: 'placeholder' });
    }
    return sentence;
  });
  const groups = [...entities.values()].map((mentions) => ({ mentions }));
  const document: Document = {
    id: '',
    index: 0,
    file: language,
    language,
    sentences,
    entities: entitiesFrom({ index: 0 }, groups),
  };
  return { document, labels };
}

export function pairOf(english: string, translation: string, language: string): DocumentPair {
  const [source, target] = [documentOf(english, 'en'), documentOf(translation, language)];
  const links = [...source.labels].flatMap(([label, words]) =>
    words.flatMap((from) =>
      (target.labels.get(label) ?? []).map((to) => ({ source: from, target: to, probability: 1 })),
    ),
  );
  const beads = source.document.sentences.map((_, start) => {
    const range = { start, end: start + 1 };
    return {
      source: range,
      target: range,
      links: links.filter((link) => link.source.sentence === start),
      alternatives: [],
    };
  });
  return { source: source.document, target: target.document, beads };
}

const loaded = new Map<string, Promise<Morphology>>();

export function morphologyOf(language: string) {
  const morphology = loaded.get(language) ?? loadMorphology(language);
  loaded.set(language, morphology);
  return morphology;
}

export const textOf = ({ sentences }: Document, forms: ReadonlyMap<Node, string>) =>
  sentences.map((sentence) => lineWith(sentence, forms)).join(' | ');

export async function check(english: string, translation: string, language: string, automatic = false) {
  const pair = pairOf(english, translation, language);
  const target = { morphology: await morphologyOf(language), grammar: await loadPronounGrammar(language) };
  const examination = { ...examine(pair, { ...target, basis: automatic ? 'rules' : 'given' }), faults: new Map() };
  const evidence = withPronouns(examination, findPronouns(pair.source, automatic));
  const judgements = judgePronouns(evidence).filter(({ pronoun }) => pronoun.entity);
  const proposed = proposeRepairs(judgements, evidence);
  const items = judgements.map((judgement, at) => itemOf(judgement, proposed[at], evidence, 0.5));
  const repairs = proposed.filter((_, at) => isFlagged(judgements[at], 0.5));
  return {
    pair,
    items,
    judgements,
    verdicts: items.map(({ verdict }) => verdict).join(' '),
    obstacles: repairs.flatMap(({ obstacle }) => obstacle ?? []),
    repaired: textOf(pair.target, new Map(repairs.flatMap(({ forms, obstacle }) => (obstacle ? [] : [...forms])))),
  };
}
