import type { Node } from '../../document/model.ts';
import { hasFeature, isEmptyNode } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf } from '../../document/tree.ts';
import { personWordsOf } from '../../languages/person-words.ts';
import { maxBy } from '../../support/collections.ts';
import type { Member } from '../entities/cluster.ts';
import type { Members } from '../entities/members.ts';
import { bareForm } from '../entities/names.ts';
import { subjectOf } from '../entities/syntax.ts';
import { humanity } from '../entities/traits.ts';
import { isDash } from './dashes.ts';
import { isQuotationMark } from './quotations.ts';
import { holds, type RunningText, type Stretch } from './running-text.ts';
import { reportingVerbsIn, type Tag } from './turns.ts';

/** Reads who speaks, and to whom, from the trees. Parsers often go wrong around speech, so word order helps. */
export class Attribution {
  constructor(
    private readonly text: RunningText,
    private readonly members: Members,
  ) {}

  partiesIn(tag: Tag): { speaker?: Member; addressee?: Member } {
    const verb = this.verbOf(tag);
    const subject = verb && this.subjectIn(tag, verb);
    const isThing = subject?.readings.every(({ thing, human }) => thing > human);
    const speaker = verb && isThing && !reportingVerbsIn(this.text, tag).includes(verb) ? undefined : subject;
    const governor = verb && relationOf(verb) === 'conj' ? parentOf(this.sentenceOf(verb), verb) : undefined;
    const listeners = [verb, governor].flatMap((word) => (word ? this.listenersOf(word) : []));
    return { speaker, addressee: listeners.find((one) => one !== speaker && holds(tag, one.position)) };
  }

  /** A name or a noun for a person that punctuation sets off, as in "Thank you, Anna." */
  isVocative(member: Member): boolean {
    const { nodes, head } = member.mention;
    const [traits] = member.readings;
    if (member.sort === 'pronoun' || traits.many > 0 || nodes.length > 5) return false;
    const { first, last } = this.text.stretchOf(nodes);
    const [before, after] = [this.text.formAt(first - 1), this.text.formAt(last + 1)];
    const opens = nodes[0].ord === 1 || /^[.!?¿¡:]$/.test(before) || isQuotationMark(before) || isDash(before);
    const isGreeted = this.text.words[first - 1]?.upos === 'INTJ';
    if (
      !(opens || isGreeted || /^[,，]$/.test(before)) ||
      !(/^[,.!?，。！？…]/.test(after) || isQuotationMark(after) || isDash(after))
    )
      return false;
    if (relationOf(head) === 'vocative' || hasFeature(head, 'Case', 'Voc')) return traits.thing <= traits.human;
    if (humanity(traits) === 0 || nodes.some(({ upos }) => upos === 'DET' || upos === 'PRON')) return false;
    const sentence = this.sentenceOf(head);
    if (
      childrenOf(sentence, head).some(
        (word) => ['appos', 'conj', 'acl'].includes(relationOf(word)) && word.upos !== 'VERB',
      )
    )
      return false;
    // A name alone answers a question as often as it calls someone.
    if (opens) return /^[,，!！]/.test(after);
    const governor = this.members.at(parentOf(sentence, head));
    return !(
      ['appos', 'conj', 'flat'].includes(relationOf(head)) &&
      governor &&
      governor.sort !== 'pronoun' &&
      humanity(governor.readings[0]) > 0
    );
  }

  private sentenceOf({ sentence }: Node) {
    return this.text.document.sentences[sentence];
  }

  /** The verb nearest the speech, and best one that reports. */
  private verbOf(tag: Tag): Node | undefined {
    const words = this.text.wordsIn(tag);
    const isMain = (word: Node): boolean =>
      word.upos === 'VERB' &&
      !['acl', 'xcomp', 'amod', 'advcl', ...(tag.leads ? ['ccomp'] : [])].includes(relationOf(word));
    const reporting = reportingVerbsIn(this.text, tag);
    const choices = [
      reporting.filter(isMain),
      reporting,
      words.filter(isMain),
      words.filter(({ upos }) => upos === 'VERB'),
    ];
    const main = words.find(isMain);
    if (!tag.leads && main && reporting.length > 0 && main.ord < reporting[0].ord) return main;
    return choices.find(({ length }) => length > 0)?.at(tag.leads ? -1 : 0);
  }

  private subjectIn(tag: Stretch, verb: Node): Member | undefined {
    const sentence = this.sentenceOf(verb);
    const position = this.text.positionOf(verb);
    const inTag = this.members.inSentence(verb.sentence).filter((member) => holds(tag, member.position));
    const startOf = ({ mention }: Member): number => this.text.positionOf(mention.nodes[0]);
    const longest = (members: Member[]): Member | undefined => maxBy(members, ({ mention }) => mention.nodes.length);
    const overt = inTag.filter(({ mention }) => !isEmptyNode(mention.head));
    const inverted = longest(overt.filter((member) => startOf(member) === position + 1));
    for (let above: Node | undefined = verb; above; above = parentOf(sentence, above)) {
      const subjects = childrenOf(sentence, above).filter((child) => relationOf(child) === 'nsubj');
      const subject = subjects.flatMap((word) => this.members.at(word) ?? []).find((member) => inTag.includes(member));
      if (subject && isEmptyNode(subject.mention.head) && inverted?.sort === 'name') return inverted;
      if (subject && !hasFeature(subject.mention.head, 'PronType', 'Rel')) return subject;
      const governor = parentOf(sentence, above);
      // "She heard him say".
      const object = governor && childrenOf(sentence, governor).find((child) => relationOf(child) === 'obj');
      if (object && relationOf(above) === 'xcomp') return this.members.at(object);
      if (relationOf(above) === 'acl') return this.members.at(governor);
      if (!['conj', 'xcomp', 'advcl'].includes(relationOf(above)) || subjectOf(sentence, above)) break;
    }
    const before = overt.filter((member) => startOf(member) === tag.first && member.position < position);
    return (
      longest(
        before.filter(
          ({ mention }) =>
            !hasFeature(mention.head, 'Case', 'Dat') &&
            this.text.positionOf(mention.nodes[mention.nodes.length - 1]) < position,
        ),
      ) ?? inverted
    );
  }

  private listenersOf(verb: Node): Member[] {
    const sentence = this.sentenceOf(verb);
    const { towards, reporting } = personWordsOf(this.text.document.language);
    const listens = (word: Node): boolean => {
      const preposition = childrenOf(sentence, word).find((child) => relationOf(child) === 'case');
      if (preposition) return towards.includes(bareForm(preposition));
      const relation = relationOf(word);
      return (
        relation === 'iobj' || hasFeature(word, 'Case', 'Dat') || (relation === 'obj' && reporting.test(verb.form))
      );
    };
    const mayListen = ({ person, readings }: Member): boolean =>
      readings.some((traits) => humanity(traits) > 0 || (person !== undefined && traits.Neut + traits.many === 0));
    return childrenOf(sentence, verb)
      .filter(listens)
      .flatMap((word) => this.members.at(word) ?? [])
      .filter(mayListen);
  }
}
