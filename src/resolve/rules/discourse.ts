import type { Sentence } from '../../document/model.ts';
import type { Family } from '../english/words.ts';
import { type Fit, fitOf } from './agreement.ts';
import { assignRoles } from './clauses.ts';
import { groupPhrases } from './groups.ts';
import { type Phrase, simplePhrases } from './phrases.ts';
import { nonReferentialUse } from './pleonastic.ts';
import { type Occurrence, Referent } from './referents.ts';
import { Repeats } from './repeats.ts';
import { type Token, tokensOf } from './tokens.ts';

/** A referent that agrees with a pronoun, and the occurrence of it that would be the antecedent. */
export interface Candidate {
  referent: Referent;
  antecedent: Occurrence;
  fit: Fit;
}

/** Candidates come nearest first; one that follows the pronoun comes last. */
export type Chooser = (pronoun: Occurrence, candidates: readonly Candidate[]) => Candidate | undefined;

/** How many sentences back an antecedent may lie. People stay in mind longer than things. */
const REACH: Record<Family, number> = { he: 30, she: 30, it: 3, they: 5 };
/** These two bound the work for one pronoun, so that time is linear in the length of a document. */
const MOST_REMEMBERED = 200;
const MOST_CANDIDATES = 20;

/** Reads sentences in order and gives what they speak of. `choose` settles each pronoun. */
export function referentsOf(sentences: readonly Sentence[], choose: Chooser): Referent[] {
  const discourse = new Discourse(choose);
  for (const sentence of sentences) if (sentence.words.length > 0) discourse.read(sentence);
  return [...discourse.referents];
}

class Discourse {
  readonly referents = new Set<Referent>();
  private readonly repeats = new Repeats();
  private readonly history: { referent: Referent; occurrence: Occurrence }[] = [];
  private sentences = 0;

  constructor(private readonly choose: Chooser) {}

  read(sentence: Sentence): void {
    const occurrences = this.occurrencesIn(tokensOf(sentence));
    const nouns = this.referentsOfNouns(occurrences);

    const subject = occurrences.find(({ phrase }) => phrase.role === 'subject' && !phrase.clause?.subordinate);
    const subjectReferent = subject && nouns.get(subject.phrase);
    for (const occurrence of occurrences) {
      const { family } = occurrence.phrase;
      let referent = nouns.get(occurrence.phrase);
      if (family) {
        // In "her sister", the sister is someone else.
        const possessed = occurrence.phrase.parent && nouns.get(occurrence.phrase.parent);
        const candidates = this.candidatesFor(occurrence, family).filter(
          (candidate) => candidate.referent !== possessed,
        );
        if (subjectReferent && subjectReferent !== possessed && subject.order > occurrence.order) {
          const fit = fitOf(family, subjectReferent);
          if (fit !== 'excluded') candidates.push({ referent: subjectReferent, antecedent: subject, fit });
        }
        const chosen = this.choose(occurrence, candidates);
        occurrence.antecedent = chosen?.antecedent;
        referent = chosen?.referent;
      }
      referent ??= new Referent();
      referent.add(occurrence);
      this.referents.add(referent);
      this.history.push({ referent, occurrence });
    }
    this.sentences++;
  }

  private occurrencesIn(tokens: readonly Token[]): Occurrence[] {
    const phrases = groupPhrases(simplePhrases(tokens));
    assignRoles(tokens, phrases);
    const quoted = quotedTokens(tokens);
    return phrases.filter(refers).map((phrase, position) => ({
      phrase,
      sentence: this.sentences,
      order: this.history.length + position,
      quoted: quoted[phrase.head],
    }));
  }

  private referentsOfNouns(occurrences: readonly Occurrence[]): Map<Phrase, Referent> {
    const referents = new Map<Phrase, Referent>();
    for (const occurrence of occurrences) {
      const { phrase } = occurrence;
      if (phrase.family) continue;
      const referent = this.repeats.referentOf(occurrence, phrase.apposedTo && referents.get(phrase.apposedTo));
      referent.learn(phrase);
      referent.noun ??= occurrence;
      referents.set(phrase, referent);
    }
    return referents;
  }

  private candidatesFor(pronoun: Occurrence, family: Family): Candidate[] {
    const candidates: Candidate[] = [];
    const oldest = Math.max(0, this.history.length - MOST_REMEMBERED);
    for (let order = this.history.length - 1; order >= oldest && candidates.length < MOST_CANDIDATES; order--) {
      const { referent, occurrence } = this.history[order];
      if (pronoun.sentence - occurrence.sentence > REACH[family]) break;
      if (occurrence !== referent.latest || contains(occurrence.phrase, pronoun.phrase)) continue;
      const fit = fitOf(family, referent);
      const antecedent = occurrence.phrase.apposedTo
        ? referent.occurrences[referent.occurrences.length - 2]
        : occurrence;
      if (fit !== 'excluded') candidates.push({ referent, antecedent, fit });
    }
    return candidates;
  }
}

function refers({ form, tokens, head }: Phrase): boolean {
  return form !== 'deictic' && !(tokens[head].text === 'it' && nonReferentialUse(tokens, head));
}

function contains(outer: Phrase, inner: Phrase): boolean {
  return outer.tokens === inner.tokens && outer.start <= inner.start && inner.end <= outer.end;
}

/** Whether each token is within quotation marks. A lone mark after punctuation closes an earlier sentence's quotation. */
function quotedTokens(tokens: readonly Token[]): boolean[] {
  const first = tokens.findIndex(({ text }) => text === '"');
  let quoted = first > 0 && /^[.!?]$/.test(tokens[first - 1].text);
  return tokens.map(({ text }) => {
    if (text === '"') quoted = !quoted;
    return quoted;
  });
}
