import type { Node } from '../../document/model.ts';
import { isCapitalized } from '../../languages/morphology/noun-likelihood.ts';
import { listedKind } from '../../resolve/english/nouns.ts';
import { groupBy, maxBy } from '../../support/collections.ts';
import { type ParsedPair, quoted, type Suspicion } from '../check.ts';
import type { Syntax } from '../syntax.ts';
import { Declensions, likeness } from './spelling.ts';

/** A name in one place of the source, and the word that stands for it there. */
interface Rendering {
  name: Node;
  word: Node;
  link: number;
  /** That the word is a name, and not a noun or an adjective. */
  asName: number;
}

/** Set by judgement: for another spelling, for a quite different name, and for a common word. */
const PROBABILITIES = { spelling: 0.85, other: 0.55, translated: 0.7 };
const LEAST = { link: 0.3, firmLink: 0.8, likeness: 0.5, asName: 0.5 };
const NAME = /^\p{Lu}\p{Ll}[\p{L}'’]{1,40}$/u;
/** A name with more renderings than this in one document is a common word with a capital. */
const MOST_RENDERINGS = 8;

/** Finds the names that one document renders in two ways, inflection apart. */
export function checkNames(pair: ParsedPair): Suspicion[] {
  const { source } = pair.trees;
  const declensions = new Declensions(pair.table);
  const isName = (word: Node): boolean =>
    NAME.test(word.form) &&
    (pair.faults.get(pair.viewOf(word).bead) ?? 'incomplete') === 'incomplete' &&
    source.upos(word) === 'PROPN' &&
    listedKind(word.form.toLowerCase()) === undefined;
  const names = pair.source.sentences.flatMap(({ words }) => words.filter(isName));
  const renderings = names.flatMap((name) => renderingOf(name, pair, declensions) ?? []);
  const namesOf = groupBy(renderings, ({ word }) => word.form);
  return [...groupBy(renderings, ({ name }) => name.form).values()].flatMap((all) => {
    const variants = variantsOf(all, declensions);
    if (variants.length < 2 || variants.length > MOST_RENDERINGS) return [];
    const isKept = ({ name, word }: Rendering): boolean => declensions.areOneName(name.form, word.form);
    const named = variants.filter((variant) => variant.some(({ asName }) => asName >= LEAST.asName));
    const usual = maxBy(named, (variant) => variant.length + (variant.some(isKept) ? all.length : 0));
    if (!usual) return [];
    const isAnothers = ({ name, word }: Rendering): boolean =>
      namesOf.get(word.form)?.some((other) => other.name.form !== name.form) ?? false;
    // One finding for each spelling, at its first place.
    return variants.flatMap((variant) => {
      const [first, ...later] = (variant === usual ? [] : variant).flatMap((odd) => {
        const model = usual.findLast(({ name }) => name.sentence <= odd.name.sentence) ?? usual[0];
        return (!isAnothers(odd) && suspicionOf(odd, model, pair, declensions)) || [];
      });
      return first ? withRepeats(first, later) : [];
    });
  });
}

function withRepeats(first: Suspicion, later: readonly Suspicion[]): Suspicion {
  if (later.length === 0) return first;
  const all = [first, ...later];
  return {
    ...first,
    reason: `${first.reason} This spelling is in ${all.length} places.`,
    conflicts: [...first.conflicts, ...later.map(({ words = [] }) => ({ side: 'target' as const, words }))],
    forms: all.every(({ forms }) => forms) ? new Map(all.flatMap(({ forms = [] }) => [...forms])) : undefined,
  };
}

function renderingOf(name: Node, pair: ParsedPair, declensions: Declensions): Rendering | undefined {
  const view = pair.viewOf(name);
  const { target } = pair.trees;
  const rated = (word: Node, link: number): Rendering => ({
    name,
    word,
    link,
    asName: isCapitalized(word) ? target.chance(word, 'UPOS', 'PROPN') : 0,
  });
  const near = [...view.surroundings(name).keys()].filter(({ form }) => /\p{L}{2}/u.test(form));
  const kept = near.filter((word) => isCapitalized(word) && declensions.areOneName(name.form, word.form));
  const linked = near
    .map((word) => rated(word, view.strength(name, word)))
    .filter(({ word, link }) => link >= LEAST.link && /^(?:PROPN|NOUN|ADJ|X|INTJ)$/.test(target.upos(word)));
  const best = maxBy(linked, ({ link, asName, word }) => link + asName + likeness(name.form, word.form));
  // Where the name itself stands nearby, a link to another word is the aligner's fault, unless that is the name of a twin.
  const isTaken = (word: Node): boolean =>
    pair.sourcesOf(word).some((other) => other !== name && other.form === name.form);
  const own = kept.find((word) => word === best?.word) ?? kept.find((word) => !isTaken(word));
  if (own) return { ...rated(own, 1), asName: 1 };
  if (!best || isCompound(best, pair)) return undefined;
  // An adjective shares some endings with its name, and would split the name's own forms.
  return target.upos(best.word) === 'ADJ' && !isCapitalized(best.word) ? undefined : best;
}

/** "Sowjetunion" and "Nordfrankreich" render another noun or adjective of the name's phrase too. */
function isCompound({ name, word }: Rendering, pair: ParsedPair): boolean {
  const { source } = pair.trees;
  const isInPhrase = (other: Node): boolean =>
    /^(?:NOUN|PROPN|ADJ)$/.test(source.upos(other)) && (source.parent(name) === other || source.parent(other) === name);
  return pair.morphology.grammar.shortestCompoundHead !== undefined && pair.sourcesOf(word).some(isInPhrase);
}

/** The renderings that differ only by inflection, in the order in which the first of each appears. */
function variantsOf(renderings: readonly Rendering[], declensions: Declensions): Rendering[][] {
  const variants: Rendering[][] = [];
  const forms: string[][] = [];
  for (const [form, same] of groupBy(renderings, ({ word }) => word.form)) {
    const at = forms.findIndex((known) => known.some((other) => declensions.areOneName(form, other)));
    if (at < 0) {
      variants.push(same);
      forms.push([form]);
    } else {
      variants[at] = variants[at].concat(same);
      forms[at].push(form);
    }
  }
  return variants;
}

/** As "India" is in "Bank of India". */
function isOfLongerName(name: Node, tree: Syntax): boolean {
  const parent = tree.parent(name);
  return parent !== undefined && parent.ord < name.ord && tree.upos(parent) === 'PROPN';
}

function suspicionOf(
  odd: Rendering,
  model: Rendering,
  pair: ParsedPair,
  declensions: Declensions,
): Suspicion | undefined {
  const { name, word } = odd;
  const { source, target } = pair.trees;
  const [form, usual] = [word.form.toLowerCase(), model.word.form.toLowerCase()];
  const isAlike =
    isCapitalized(word) &&
    (odd.asName >= LEAST.asName || source.children(name, 'det').length === 0) &&
    likeness(form, usual) >= LEAST.likeness;
  const standsAlone = (each: Node): boolean =>
    !/^(?:flat|compound|amod)$/.test(source.relation(each)) &&
    !(source.relation(each) === 'nmod' && isOfLongerName(each, source)) &&
    source.children(each, 'flat', 'compound', 'amod', 'det').length === 0;
  // An adjective, a compound or a word for a place's people is derived from the name.
  const isDerived = odd.asName < LEAST.asName && (target.upos(word) === 'ADJ' || form.includes(usual.slice(0, -2)));
  if (isDerived || /^\p{Lu}{2,}$/u.test(word.form)) return undefined;
  // A place keeps its English name as a part of a longer one.
  const isPlace = [name, model.name].some(
    (each) => (pair.source.resolution?.candidates.get(each)?.referent?.type.place ?? 0) > 0.5,
  );
  if (isPlace && !(standsAlone(name) && standsAlone(model.name))) return undefined;
  const isKept = declensions.areOneName(name.form, model.word.form);
  const isFirm =
    Math.min(odd.link, model.link) >= LEAST.firmLink &&
    standsAlone(name) &&
    source.chance(name, 'Number', 'Plur') < 0.5;
  const kind = isAlike ? 'spelling' : !isFirm ? undefined : odd.asName >= LEAST.asName ? 'other' : 'translated';
  if (!kind) return undefined;
  const isUninflected = isKept && model.word.form === name.form && target.chance(word, 'Case', 'Nom', '_') > 0.5;
  return {
    bead: pair.viewOf(name).bead,
    words: [word],
    probability: PROBABILITIES[kind],
    reason: `The name ${quoted(name)} is ${quoted(word)} here, but ${quoted(model.word)} elsewhere.`,
    conflicts: [{ side: 'target', words: [model.word] }],
    forms: isUninflected ? new Map([[word, name.form]]) : undefined,
  };
}
