import {
  DECISIONS_FORMAT,
  DECISIONS_VERSION,
  type Decision,
  type DecisionsFile,
  editsClash,
} from '../../pronouns/manual/decisions.ts';
import type { ReportSystem } from '../../report/html/findings-report.ts';
import type { Flag } from '../../report/html/flags.ts';
import { keysOf, withEarlier } from '../../report/html/keyed.ts';
import { counted } from '../../support/reporter.ts';
import { downloadJson } from '../common/download.ts';
import { recalled, remember } from '../common/shown.tsx';
import { storedUnder, VERSION_2_PREFIX } from '../common/storage.ts';
import { otherJobs, type Work } from '../common/work.ts';
import type { Offer } from '../common/work-bar.tsx';

export type Verdict = Decision['decision'];

/** The translation's checksum finds it again if its file is moved. */
export interface Decided {
  decision: Verdict;
  checksum?: string;
}

/** A flag of one system, and its key in the work. */
export interface Listed {
  key: string;
  system: ReportSystem;
  flag: Flag;
}

/** With the flags on the same text that this browser knows from other pages. */
export function withRecalled(system: ReportSystem): ReportSystem {
  return { ...system, flags: withEarlier(system.flags, recalled<Flag>(system.checksum ?? '')) };
}

export function rememberFlags(decided: readonly Listed[]): void {
  for (const { system, flag } of decided) remember(system.checksum ?? '', [flag]);
}

export function listedOf(system: ReportSystem): Listed[] {
  return system.flags.map((flag) => ({ key: `${system.job} ${flag.key}`, system, flag }));
}

/** An accepted flag whose repair changes one of this one's words in another way. */
export function clashingWith({ system, flag }: Listed, work: Work<Decided>): Flag | undefined {
  const clashes = ({ about }: Flag): boolean =>
    about.words.some((edit) => flag.about.words.some((own) => editsClash(edit, own)));
  return listedOf(system).find((other) => work.get(other.key)?.decision === 'accept' && clashes(other.flag))?.flag;
}

/** All decisions, whatever the filters show. A system without any is listed too, and is then left as it is. */
export function exportDecisions(systems: readonly ReportSystem[], work: Work<Decided>): void {
  const file: DecisionsFile = {
    format: DECISIONS_FORMAT,
    version: DECISIONS_VERSION,
    systems: systems.map((system) => {
      const { file, text, checksum } = system;
      const decisions = listedOf(system).flatMap(({ key, flag: { about } }) => {
        const decision = work.get(key)?.decision;
        return decision ? { ...about, decision } : [];
      });
      return { file, text, checksum, decisions };
    }),
  };
  downloadJson('decisions.json', file);
}

const version2 = (): Record<string, Verdict> =>
  storedUnder<Record<string, Verdict>>(`${VERSION_2_PREFIX}decisions`)[0]?.[1] ?? {};

/** Decisions on these flags from an earlier release, or from a translation with the same text elsewhere. */
export function earlierDecisions(all: readonly Listed[]): Map<Listed, Verdict> {
  const released = version2();
  const elsewhere = otherJobs<Decided>()
    .flatMap(([, entries]) => Object.entries(entries))
    .sort(([, a], [, b]) => a.time - b.time);
  const moved = new Map(
    elsewhere.map(([key, { value }]) => [`${value?.checksum} ${key.split(' ')[1]}`, value?.decision]),
  );
  return new Map(
    all.flatMap((listed) => {
      const { flag, system } = listed;
      const [decision] = keysOf(flag).flatMap((key) => moved.get(`${system.checksum} ${key}`) ?? released[key] ?? []);
      return decision ? [[listed, decision]] : [];
    }),
  );
}

/** The flags that the browser has decisions on, as far as these may be about the systems' texts. */
export function decidedKeys(systems: readonly ReportSystem[], work: Work<Decided>): string[] {
  const entries = [work.entries, ...otherJobs<Decided>().map(([, others]) => others)].flatMap(Object.entries);
  const own = entries.filter(([, { value }]) => value && systems.some(({ checksum }) => checksum === value.checksum));
  return [
    ...new Set(own.map(([key, { value }]) => `${value.checksum} ${key.split(' ')[1]}`)),
    ...Object.keys(version2()),
  ];
}

export function offerOf(earlier: ReadonlyMap<Listed, Verdict>, work: Work<Decided>): Offer<Decided>[] {
  const news = [...earlier].filter(
    ([listed, decision]) => !work.get(listed.key) && !(decision === 'accept' && clashingWith(listed, work)),
  );
  const values = Object.fromEntries(
    news.map(([{ key, system }, decision]) => [key, { decision, checksum: system.checksum }]),
  );
  const text = `This browser holds ${counted(news.length, 'decision')} on the same words, from another report.`;
  return news.length > 0 ? [{ name: 'decisions', text, values }] : [];
}
