import type { Node } from '../../document/model.ts';
import { type Kind, kindOfNoun, listedKind, TITLES } from '../../resolve/english/nouns.ts';
import type { Syntax } from '../syntax.ts';
import { describedBy } from './roles.ts';

export type Sex = 'masculine' | 'feminine';

const SEX_OF_KIND: Partial<Record<Kind, Sex>> = { man: 'masculine', woman: 'feminine' };
/** Nouns of a man's kind that are said of women too, or in exclamations. */
const UNSURE = /^(?:guy|dude|fellow|master|lord|landlord|waiter|priest|knight|bachelor|butler|cowboy|witch|god)$|.man$/;

/** The sex that an English word states by itself, or with "male" or "female". */
export function statedSex(tree: Syntax, word: Node): Sex | undefined {
  const form = word.form.toLowerCase();
  if (/^(?:he|him|his|himself)$/.test(form)) return 'masculine';
  if (/^(?:she|hers?|herself)$/.test(form)) return 'feminine';
  if (!/^(?:NOUN|PROPN)$/.test(tree.upos(word))) return undefined;
  if (tree.children(word, 'advmod').some((each) => /^(?:not|n['’]t|never)$/i.test(each.form))) return undefined;
  // A surname such as "King" says nothing, and "mother" in "mother tongue" is nobody.
  if (tree.relation(word) === 'flat' || (tree.relation(word) === 'compound' && !describedBy(tree, word)))
    return undefined;
  const label = [word, ...tree.children(word, 'amod', 'compound')].find((each) => /^(?:fe)?male$/i.test(each.form));
  if (label) return /^f/i.test(label.form) ? 'feminine' : 'masculine';
  if (UNSURE.test(form) && !form.endsWith('woman')) return undefined;
  const isTitle = TITLES.has(form.replace(/\.$/, '')) && /^(?:mr|mrs|ms|sir|madam)/.test(form);
  const isLoneName = tree.upos(word) === 'PROPN' && !isTitle && /^(?:king|prince|duke|pope|earl|baron)$/.test(form);
  if (isLoneName && tree.children(word, 'flat', 'det').length === 0) return undefined;
  return SEX_OF_KIND[listedKind(form) ?? kindOfNoun(form)];
}
