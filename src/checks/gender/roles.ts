import type { Node } from '../../document/model.ts';
import { listedKind } from '../../resolve/english/nouns.ts';
import type { Syntax } from '../syntax.ts';

/** "the post of director" says what somebody is, as "as director" does. */
const OFFICE = /^(?:position|post|title|rank|job|role|office)$/i;
/** The object of these verbs, and not their subject, is what "as" describes. */
const NAMES_OBJECT =
  /^(?:describ|nam|appoint|elect|hir|recruit|regard|s[ea][ew]|list|recogni[sz]|nominat|select|cho[os]|cast|cit|prais|identif|portray|employ|sign|introduc|honou?r|induct|install|view)/i;

/** In "her idea of him as a hero", it is he who is the hero. */
const PICTURE = /^(?:idea|notion|view|vision|image|picture|portrait|portrayal|depiction|description|memory)$/i;
const APPOINTS = /^(?:appoint|elect|hir|recruit|nominat|select|cho[os]|pick|nam|employ|sen[dt]|commission|pa[yi])/i;

const isInfinitive = (tree: Syntax, verb: Node): boolean =>
  tree.children(verb, 'mark').some(({ form }) => /^to$/i.test(form));
const isNominal = (tree: Syntax, word: Node): boolean => /^(?:NOUN|PROPN|PRON)$/.test(tree.upos(word));

/** `speaker` is "I" or "you". */
export type PersonWord = 'pronoun' | 'speaker' | 'name' | 'noun';

/** None for an English word that cannot stand for one person. */
export function kindOf(tree: Syntax, word: Node): PersonWord | undefined {
  if (/^(?:i|me|you)$/i.test(word.form)) return 'speaker';
  if (/^(?:s?he|him|his|hers?|h(?:im|er)self)$/i.test(word.form)) return 'pronoun';
  if (!/^(?:NOUN|PROPN)$/.test(tree.upos(word)) || isPlural(tree, word)) return undefined;
  if (/^\p{Lu}{3,}$/u.test(word.form) && tree.relation(word) === 'compound') return undefined;
  const isTitle = listedKind(word.form.toLowerCase()) !== undefined && tree.relation(word) !== 'flat';
  return tree.upos(word) === 'PROPN' && !isTitle ? 'name' : 'noun';
}

/** A surname such as "Rogers" only looks plural. */
function isPlural(tree: Syntax, noun: Node): boolean {
  const referent = tree.upos(noun) === 'PROPN' ? tree.document.resolution?.candidates.get(noun)?.referent : undefined;
  const isBare = tree.children(noun, 'det').length === 0;
  return tree.chance(noun, 'Number', 'Plur') > 0.5 && !(isBare && (referent?.type.person ?? 0) > 0.9);
}

/** The subject of an English verb or predicate, also where it shares that of another, or has only "who". */
export function subjectOf(tree: Syntax, predicate: Node): Node | undefined {
  for (let word: Node | undefined = predicate; word; word = tree.parent(word)) {
    const [relation, parent] = [tree.relation(word), tree.parent(word)];
    const subject = tree.children(word, 'nsubj', 'csubj', 'expl').at(-1);
    if (subject) return relation === 'acl' && /^who$/i.test(subject.form) ? parent : subject;
    if (relation === 'acl') return parent;
    // In "he hired her to write", it is the object who writes.
    const isTask = relation === 'advcl' && parent && APPOINTS.test(parent.form) && isInfinitive(tree, word);
    // In "he views it as being high", it is the object that is high.
    const isOpinion = relation === 'advcl' && tree.children(word, 'mark', 'case').some(({ form }) => form === 'as');
    const [object] =
      (relation === 'xcomp' || isTask || isOpinion) && parent ? tree.children(parent, 'obj', 'iobj') : [];
    if (object) return object;
    if (!['conj', 'xcomp', 'advcl'].includes(relation)) return undefined;
  }
  return undefined;
}

/** The word for the person whom an English noun describes: as a predicate, a title, a role, or in apposition. */
export function describedBy(tree: Syntax, noun: Node): Node | undefined {
  const [relation, parent] = [tree.relation(noun), tree.parent(noun)];
  const markers = tree.children(noun, 'case', 'mark').map(({ form }) => form.toLowerCase());
  if (tree.children(noun, 'cop').length > 0)
    return tree.children(noun, 'case').length > 0 ? undefined : subjectOf(tree, noun);
  if (!parent) return undefined;
  if (relation === 'vocative') return addresseeIn(tree, noun);
  if (relation === 'conj') return tree.upos(noun) === 'NOUN' ? coordinatedWith(tree, noun, parent) : undefined;
  if (relation === 'appos' || relation === 'flat') return isNominal(tree, parent) ? parent : undefined;
  const isTitle = markers.length === 0 && tree.upos(parent) === 'PROPN' && noun.ord < parent.ord;
  if (isTitle && /^(?:compound|nmod)$/.test(relation)) return parent;
  if (/^(?:compound|amod)$/.test(relation) && /^(?:assistant|deputy|associate)$/i.test(noun.form)) return parent;
  if (relation === 'xcomp' && tree.upos(noun) !== 'VERB') return subjectOf(tree, noun);
  const isPromotion = markers.join() === 'to' && /^(?:promot|appoint|elevat)/i.test(parent.form);
  if (markers.join() === 'as' || isPromotion || (markers.join() === 'of' && OFFICE.test(parent.form)))
    return holderOf(tree, parent);
  return undefined;
}

/** In "a poet and a painter" both describe the same person, if the first describes anybody. */
function coordinatedWith(tree: Syntax, noun: Node, first: Node): Node | undefined {
  const isPossessed = tree.children(noun, 'nmod').some(({ ord }) => ord < noun.ord);
  return tree.children(noun, 'nsubj').length > 0 || (isPossessed && tree.relation(first) === 'appos')
    ? undefined
    : describedBy(tree, first);
}

/** Who has the role that hangs on a word, as in "her work as editor" and "they hired him as editor". */
function holderOf(tree: Syntax, governor: Node): Node | undefined {
  const picture = [governor, ...tree.children(governor, 'obj')].find(({ form }) => PICTURE.test(form));
  if (picture) return tree.children(picture, 'nmod').find(({ ord }) => ord > picture.ord);
  let word = governor;
  while (tree.upos(word) === 'NOUN' && tree.children(word, 'cop').length === 0) {
    const possessor = tree.children(word, 'nmod').find((child) => child.ord < word.ord && isNominal(tree, child));
    const parent = tree.parent(word);
    if (possessor || !parent) return possessor;
    word = parent;
  }
  const [object] = tree.children(word, 'obj');
  const isPerson = object && (NAMES_OBJECT.test(word.form) || /^(?:him|her)$/i.test(object.form));
  return isPerson ? object : subjectOf(tree, word);
}

function addresseeIn(tree: Syntax, vocative: Node): Node | undefined {
  return tree.document.sentences[vocative.sentence].words.find(({ form }) => /^your?$/i.test(form));
}
