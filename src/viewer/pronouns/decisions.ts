import {
  DECISIONS_FORMAT,
  DECISIONS_VERSION,
  type Decision,
  type DecisionsFile,
  editsClash,
} from '../../pronouns/manual/decisions.ts';
import type { ReportItem, ReportSystem } from '../../report/html/pronoun-pages.ts';
import { downloadJson } from '../common/download.ts';
import type { Translation } from './translations.ts';

/** By `ReportItem.key`, so a report that is made again finds them. */
export type Decisions = Record<string, Decision['decision'] | undefined>;

/** An accepted flag whose repair changes one of this one's words in another way. */
export function clashingWith({ system, item }: Translation, decisions: Decisions): ReportItem | undefined {
  const wordsOf = ({ suggestion }: ReportItem): Decision['words'] => suggestion?.words ?? [];
  return system.items.find(
    (other) =>
      decisions[other.key] === 'accept' &&
      wordsOf(other).some((edit) => wordsOf(item).some((own) => editsClash(edit, own))),
  );
}

export function decisionsOn({ items }: ReportSystem, decisions: Decisions): Decision[] {
  return items.flatMap((item) => {
    const { key, id, document, line, pronoun, antecedent, antecedentTranslation, annotation, suggestion } = item;
    const about = { document, line, pronoun, antecedent, antecedentTranslation, annotation };
    const [decision, translation] = [decisions[key], item.verb ?? item.translation];
    return decision ? { id, decision, ...about, translation, words: suggestion?.words ?? [] } : [];
  });
}

/** All decisions, whatever the filters show. A system without any is listed too: `repair` then leaves it as it is. */
export function exportDecisions(systems: readonly ReportSystem[], decisions: Decisions): void {
  const file: DecisionsFile = {
    format: DECISIONS_FORMAT,
    version: DECISIONS_VERSION,
    systems: systems.map((system) => {
      const { file, text, checksum } = system;
      return { file, text, checksum, decisions: decisionsOn(system, decisions) };
    }),
  };
  downloadJson('decisions.json', file);
}
