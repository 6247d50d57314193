import type { Node, Sentence } from '../../document/model.ts';
import { segmentLine } from '../../text/spacing.ts';
import type { Annotation } from '../annotate.ts';
import type { Excerpt, MarkRole } from '../results/excerpts.ts';
import type { PronounItem } from '../results/items.ts';
import type { TracedPronoun } from '../trace.ts';

const HEAD_SIGN = '*';
const GAP_SIGN = '!! ';

/** `it.fem.sg` */
function tagged(form: string, tag: string | undefined): string {
  return tag ? `${form}.${tag}` : form;
}

/** `its(u.s.,usa).mascin.pl` */
function markedSource(form: string, head: string, headTranslation: string, tag: string | undefined): string {
  return tagged(head ? `${form}(${head},${headTranslation})` : form, tag);
}

/** `své(its.mascin.pl)` */
function markedTarget(form: string, pronoun: string, tag: string | undefined): string {
  return `${form}(${tagged(pronoun, tag)})`;
}

/** A sentence with its own spacing and some of its words replaced. */
export function lineWith(sentence: Sentence, forms: ReadonlyMap<Node, string>): string {
  return segmentLine([sentence], forms);
}

/** The forms of the annotated source, for `lineWith`. */
export function annotatedForms(annotations: readonly Annotation[]): Map<Node, string> {
  return new Map(annotations.map(({ pronoun: { word }, tag }) => [word, tagged(word.form, tag)]));
}

/** The forms of both texts in the markup that Guillou's judge read, for `lineWith`. */
export function markedForms(pronouns: readonly TracedPronoun[]): Map<Node, string> {
  const forms = new Map<Node, string>();
  const gaps = new Set<Node>();
  for (const { pronoun, referents, tag, counterpart, gap, outcome } of pronouns) {
    const [heads, nouns] = [pronoun.antecedents[0]?.heads ?? [], referents[0]?.words ?? []];
    for (const noun of [...heads, ...nouns]) forms.set(noun, noun.form + HEAD_SIGN);
    const [head, translation] = [heads.map(({ form }) => form).join(' and '), nouns.map(({ form }) => form).join(' ')];
    forms.set(pronoun.word, markedSource(pronoun.word.form, head, translation, tag));
    if (counterpart)
      forms.set(counterpart.token.word, markedTarget(counterpart.token.word.form, pronoun.word.form, tag));
    if (gap && outcome !== 'other') gaps.add(gap);
  }
  for (const word of gaps) forms.set(word, GAP_SIGN + (forms.get(word) ?? word.form));
  return forms;
}

/** The sentences of one item in that markup, with no other pronoun marked. */
export function itemMarkup(item: PronounItem): { source: string; target: string } {
  const { pronoun, antecedent, antecedentTranslation, annotation, context } = item;
  return {
    source: markUp(context.source, (form) => markedSource(form, antecedent, antecedentTranslation, annotation)),
    target: markUp(context.target, (form) => markedTarget(form, pronoun, annotation)),
  };
}

function markUp(excerpts: readonly Excerpt[], markPronoun: (form: string) => string): string {
  const marked: Record<MarkRole, (form: string) => string> = {
    pronoun: markPronoun,
    antecedent: (form) => form + HEAD_SIGN,
    verb: (form) => form,
    gap: () => GAP_SIGN,
  };
  const markExcerpt = ({ text, marks }: Excerpt): string => {
    let result = '';
    let done = 0;
    for (const { role, start, end } of marks) {
      if (start < done) continue;
      result += text.slice(done, start) + marked[role](text.slice(start, end));
      done = end;
    }
    return result + text.slice(done);
  };
  return excerpts.map(markExcerpt).join(' ');
}
