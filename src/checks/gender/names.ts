import type { Node } from '../../document/model.ts';
import { sexOfFirstName } from '../../resolve/entities/names.ts';
import { groupBy } from '../../support/collections.ts';
import type { Syntax } from '../syntax.ts';
import type { Chains, Referent } from './chains.ts';
import { kindOf } from './roles.ts';
import { type Sex, statedSex } from './stated.ts';

/** What the source's names say of their bearers. It is a second opinion, since a resolver mixes up a couple or a family. */
export class Names {
  private readonly byBearer: Map<Node, Node[]>;
  private readonly byReferent: Map<Referent, Set<string>>;
  private readonly votes = new Map<string, Record<Sex, number>>();

  constructor(
    private readonly tree: Syntax,
    private readonly chains: Chains,
    words: readonly Node[],
  ) {
    const names = words.filter((word) => kindOf(tree, word) === 'name');
    this.byBearer = groupBy(names, (word) => chains.bearerOf(word));
    const ofReferents = [...groupBy(names, (word) => chains.referentOf(word))];
    this.byReferent = new Map(ofReferents.map(([referent, own]) => [referent, new Set(own.map(({ form }) => form))]));
    for (const sentence of groupBy(words, (word) => word.sentence).values()) this.count(sentence);
  }

  /** By how many the places where a bearer's name has a title or pronoun of this sex outnumber the others, if any has. */
  leadOf(bearer: Node, sex: Sex): number | undefined {
    const votes = this.votes.get(this.nameOf(bearer));
    return votes && 2 * votes[sex] - votes.masculine - votes.feminine;
  }

  /** Whether both words' entities have names, and share none. */
  differ(first: Node, second: Node): boolean {
    const [own, other] = [first, second].map((word) => this.byReferent.get(this.chains.referentOf(word)));
    return own !== undefined && other !== undefined && ![...own].some((name) => other.has(name));
  }

  /** In "Lee must go, the minister said", the minister is not Lee, though a resolver may think so. */
  isReportedOf(bearer: Node): boolean {
    const { tree, chains } = this;
    const verb = tree.relation(bearer) === 'nsubj' ? tree.parent(bearer) : undefined;
    if (!verb || kindOf(tree, bearer) !== 'noun' || this.byBearer.has(bearer)) return false;
    const closesReport =
      tree.relation(verb) === 'parataxis' || tree.children(verb, 'ccomp').some(({ ord }) => ord < bearer.ord);
    const before = closesReport ? tree.document.sentences[bearer.sentence].words.slice(0, bearer.ord - 1) : [];
    return before.some(
      (word) => kindOf(tree, word) === 'name' && chains.referentOf(word) === chains.referentOf(bearer),
    );
  }

  /** Too unsure for a finding, but enough to doubt one. */
  suggestedSex(bearer: Node): Sex | undefined {
    const [first, surname] = this.byBearer.get(bearer) ?? [];
    const sex = surname && sexOfFirstName(first.form, 'en');
    return sex && (sex === 'Masc' ? 'masculine' : 'feminine');
  }

  private nameOf(bearer: Node): string {
    return (this.byBearer.get(bearer) ?? []).map(({ form }) => form).join(' ');
  }

  /** In "Lee said that she", the pronoun goes on with the subject, unless somebody else is named between them. */
  private count(words: readonly Node[]): void {
    const { tree, chains } = this;
    let subject: Node | undefined;
    for (const word of words) {
      const [bearer, kind, sex] = [chains.bearerOf(word), kindOf(tree, word), statedSex(tree, word)];
      const isObject = /^(?:him|her)$/i.test(word.form) && tree.relation(word) !== 'nmod';
      const owner = kind !== 'pronoun' ? bearer : isObject ? undefined : subject;
      const name = owner && this.nameOf(owner);
      if (sex && name) {
        const votes = this.votes.get(name) ?? { masculine: 0, feminine: 0 };
        this.votes.set(name, { ...votes, [sex]: votes[sex] + 1 });
      }
      if (kind === 'name') subject = tree.relation(bearer) === 'nsubj' ? bearer : undefined;
      else if (sex && bearer !== subject) subject = undefined;
    }
  }
}
