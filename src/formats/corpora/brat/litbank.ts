import { groupBy } from '../../../support/collections.ts';
import type { Link } from '../annotation/linked-mentions.ts';
import type { Annotations, TextBound } from './annotations.ts';

const CATEGORY = /^(?:PROP|NOM|PRON)_(PER|FAC|GPE|LOC|ORG|VEH)$/;
const ENTITY_NAME = /-\d+$/;
const COREFUD_TYPES: Readonly<Record<string, string>> = {
  PER: 'person',
  FAC: 'place',
  GPE: 'place',
  LOC: 'place',
  ORG: 'organization',
  VEH: 'object',
};

/**
 * LitBank marks each span twice: with a category such as `PROP_PER`, and with its entity's name such as `Emma-0`. Its
 * relations, for appositions and copulas, are no coreference. Other annotations are given back as they are.
 */
export function withLitBankChains(annotations: Annotations): Annotations {
  const spans = [...groupBy(annotations.bounds, ({ fragments }) => fragments.join(';')).values()];
  const marks = spans.map((bounds) => ({
    bound: bounds[0],
    category: bounds.map(({ label }) => CATEGORY.exec(label)?.[1]).find(Boolean),
    name: bounds.find(({ label }) => ENTITY_NAME.test(label))?.label,
  }));
  if (!marks.some(({ category, name }) => category && name)) return annotations;

  const firstMentions = new Map<string, TextBound>();
  const links = annotations.links.map((link): Link<TextBound> => ({ ...link, kind: undefined }));
  const bounds = marks.map(({ bound, category = '', name }) => {
    const anaphor = { ...bound, label: COREFUD_TYPES[category] ?? '' };
    if (name === undefined) return anaphor;
    const antecedent = firstMentions.get(name) ?? anaphor;
    firstMentions.set(name, antecedent);
    links.push({ kind: 'coreference', name, anaphor, antecedent, line: bound.line });
    return anaphor;
  });
  return { ...annotations, bounds, links };
}
