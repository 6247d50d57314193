import type { Node, Sentence } from '../../document/model.ts';
import { hasFeature, isEmptyNode } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf } from '../../document/tree.ts';
import { personWordsOf } from '../../languages/person-words.ts';
import { maxBy } from '../../support/collections.ts';
import type { Member } from '../entities/cluster.ts';
import type { Members } from '../entities/members.ts';
import { bareForm } from '../entities/names.ts';
import { subjectOf } from '../entities/syntax.ts';
import { humanity } from '../entities/traits.ts';
import { holds, type RunningText, type Stretch } from './running-text.ts';
import { reportingVerbsIn, type Tag } from './turns.ts';

/** Reads who speaks, and to whom, from a tag's tree. Parsers often go wrong around speech, so word order helps. */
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

  private sentenceOf({ sentence }: Node): Sentence {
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
    const leads = (member: Member): boolean =>
      startOf(member) === tag.first &&
      this.text.stretchOf(member.mention.nodes).last < position &&
      !hasFeature(member.mention.head, 'Case', 'Dat');
    return longest(overt.filter(leads)) ?? inverted;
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
