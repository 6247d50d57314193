import type { Node } from '../../document/model.ts';
import type { Syntax } from '../syntax.ts';

/** The object "it" of these verbs, and the subject of the next, is often a statement or an event. */
const TAKES_STATEMENT =
  /^(?:believ|kn[eo]w|sa(?:y|id)|call|mean|doubt|underst[ao]|explain|prov(?:e|ing)|admit|g[eo]t|ma[kd][ei]|d(?:o|id|oes|oing|one)$|tr(?:y|ie)|th(?:ink|ought)|t(?:ell|old)|imagin|den[yi]|regret|forg[eo]t|realiz|realis|expect|hop(?:e|ing)|swear|promis|guess|confirm|appreciat|face|bet$)/i;
const SAID_OF_EVENTS =
  /^(?:happen|matter|depend|mean|t(?:ake|ook)|turn|seem|occur|hurt|suck|help|feel|felt|sound|rain|snow)/i;

const TAKES_ONLY_STATEMENT =
  /^(?:believ|doubt|den[yi]|admit|regret|reali[sz]|mean|sa(?:y|id)|sw[eo]a?r|promis|guess|d(?:o|id|oes|oing|one)$)/i;

/** "believe it", "call it luck" and "it looks as if" may have the unmarked pronoun, whatever nouns there are. */
export function isStatement(tree: Syntax, word: Node): boolean {
  const [relation, head] = [tree.relation(word), tree.parent(word)];
  if (!head) return false;
  if (relation === 'obl')
    return /^look/i.test(head.form) && tree.children(word, 'case').some(({ form }) => /^into$/i.test(form));
  if (relation === 'obj' && /^forget$/i.test(head.form))
    return tree.children(head, 'nsubj', 'aux', 'mark').length === 0;
  if (relation === 'nsubj') return /^worth$/i.test(head.form) || opensImpression(tree, head);
  return (
    relation === 'obj' &&
    (TAKES_ONLY_STATEMENT.test(head.form) || (/^call/i.test(head.form) && tree.children(head, 'xcomp').length > 0))
  );
}

/** "it is fine", "it means" and "it was during the war" may be said of the whole matter. */
export function isOfCircumstances(tree: Syntax, word: Node): boolean {
  const predicate = tree.relation(word) === 'nsubj' ? tree.parent(word) : undefined;
  if (!predicate) return false;
  const isOfTime = tree.children(predicate, 'case').some(({ form }) => /^(?:during|before|after)$/i.test(form));
  return isOfTime || /^(?:fine|ok(?:ay)?|alright|mean[st]?|happen(?:s|ed)?)$/i.test(predicate.form);
}

/** "looks like we won", but not "looks like a cat". */
function opensImpression(tree: Syntax, verb: Node): boolean {
  const [marker, ...next] = tree.document.sentences[verb.sentence].words.slice(verb.ord, verb.ord + 5);
  if (!/^(?:look|seem|sound|appear|fe(?:el|lt))/i.test(verb.form) || !marker) return false;
  const hasSubject = next.some((word) => /^(?:nsubj|expl)$/.test(tree.relation(word)));
  return /^(?:like|as|that)$/i.test(marker.form) && hasSubject;
}

/** What the English tree says against "it" standing for a noun. */
export function useInSource(tree: Syntax, word: Node): Record<string, boolean> {
  const [relation, head = word] = [tree.relation(word), tree.parent(word)];
  const isSubject = relation === 'nsubj';
  return {
    pleonastic: relation === 'expl',
    'object of a verb of saying': relation === 'obj' && TAKES_STATEMENT.test(head.form),
    'subject of an event': isSubject && SAID_OF_EVENTS.test(head.form),
    'subject of a noun': isSubject && isEquated(tree, head),
    'before a clause': isSubject && tree.children(head, 'csubj', 'ccomp').length > 0,
    'subject of an action': isSubject && tree.upos(head) === 'VERB' && !SAID_OF_EVENTS.test(head.form),
  };
}

/** The same by the translation's tree: "es ist ein Stern" needs no agreement, and "es sind Sterne" can have none. */
export function useInTarget(
  tree: Syntax,
  word: Node,
): Record<'expletive' | 'equated' | 'equated with a plural', boolean> {
  const [relation, head = word] = [tree.relation(word), tree.parent(word)];
  const hasOtherSubject = tree.children(head, 'nsubj', 'csubj').some((subject) => subject !== word);
  const equated = (relation === 'nsubj' || relation === 'expl') && (isEquated(tree, head) || hasOtherSubject);
  const isPlural = tree.children(head, 'cop').some((verb) => tree.chance(verb, 'Number', 'Plur') > 0.5);
  return { expletive: relation === 'expl', equated, 'equated with a plural': equated && isPlural };
}

function isEquated(tree: Syntax, predicate: Node): boolean {
  const isNominal = /^(?:NOUN|PROPN|PRON|NUM)$/.test(tree.upos(predicate));
  return isNominal && tree.children(predicate, 'cop').length > 0 && tree.children(predicate, 'case').length === 0;
}
