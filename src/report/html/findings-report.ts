import { basename, resolve } from 'node:path';
import type { Finding } from '../../checks/finding.ts';
import type { Lines } from '../../checks/places.ts';
import type { CheckResult } from '../../checks/result.ts';
import type { SystemDecisions } from '../../pronouns/manual/decisions.ts';
import { linesChecksum } from '../../pronouns/manual/translation-checksum.ts';
import type { EvaluateResult } from '../../pronouns/results/evaluation.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import { increment } from '../../support/collections.ts';
import { counted } from '../../support/reporter.ts';
import { shortNames } from '../file-names.ts';
import { type Flag, flagOfFinding, flagOfItem } from './flags.ts';
import { jobOf, type Page, packed } from './page.ts';
import { checkScores, pronounScores, type SystemScores } from './system-scores.ts';

/** A translation, with all its lines or segments as they were given. */
export interface ReportedText {
  file: string;
  /** Its name, where the file holds several texts. */
  textName?: string;
  lines: Lines;
}

export interface ReportSystem extends Omit<SystemDecisions, 'decisions'> {
  name: string;
  /** Decisions belong to one translation, whatever others a report has. */
  job: string;
  flags: Flag[];
  items?: PronounItem[];
}

export interface FindingsData {
  source: string;
  /** What the run covered, in a few words. */
  extent: string;
  language: string;
  threshold: number;
  systems: ReportSystem[];
  scores: SystemScores;
  /** Those that `check` ran. The report of `pronouns evaluate` has none, and has each system's `items`. */
  checks?: string[];
}

export function pronounReport(source: string, result: EvaluateResult, texts: readonly ReportedText[]): Page {
  const { language, threshold, coreference } = result;
  const systems = systemsOf(texts).map((system, at): ReportSystem => {
    const [{ items }, name] = [result.systems[at], system.text ?? system.file];
    const doubtful = items.filter(({ errorProbability }) => errorProbability > 0);
    return { ...system, items, flags: doubtful.map((item) => flagOfItem(item, name, texts[at].lines, language)) };
  });
  const extent = `${counted(result.systems[0].counts.coreferential, 'coreferential pronoun')} · ${coreference} coreference`;
  const scores = pronounScores(
    result,
    systems.map(({ name }) => name),
  );
  return pageOf(source, 'Pronouns', { extent, language, threshold, systems, scores });
}

/** `doubts` are each system's findings and what lies below the threshold, which the page can lower. */
export function checkReport(
  result: CheckResult,
  doubts: readonly Finding[][],
  source: ReportedText,
  texts: readonly ReportedText[],
): Page {
  const { language, threshold, checks, sourceWords } = result;
  const systems = systemsOf(texts).map((system, at) => ({
    ...system,
    flags: doubts[at].map((finding) => flagOfFinding(finding, source.lines, texts[at].lines)),
  }));
  const [extent, scores] = [
    counted(sourceWords, 'source word'),
    checkScores(
      result,
      systems.map(({ name }) => name),
    ),
  ];
  return pageOf(source.file, 'Findings', { extent, language, threshold, systems, scores, checks });
}

/** The page gets the files' names without their folders, as far as they differ, since it may be passed on. */
function systemsOf(texts: readonly ReportedText[]): Omit<ReportSystem, 'flags'>[] {
  const shortName = shortNames(texts.map(({ file }) => resolve(file)));
  return texts.map(({ file: path, textName: text, lines }) => {
    const file = shortName(resolve(path));
    const isShared = texts.some((other) => other.file !== path && other.textName === text);
    const name = text === undefined ? file : isShared ? `${file}:${text}` : text;
    return { name, file, text, checksum: linesChecksum(lines), job: jobOf([path], text) };
  });
}

function pageOf(source: string, title: string, data: Omit<FindingsData, 'source'>): Page {
  // Two English pronouns may share a word, and a file may be given twice. Each still takes its own decision.
  const seen = new Map<string, number>();
  const unique = (job: string, key: string): string => {
    increment(seen, job + key);
    return key + '+'.repeat((seen.get(job + key) ?? 1) - 1);
  };
  const systems = data.systems.map((system) => ({
    ...system,
    flags: system.flags.map((flag) => ({ ...flag, key: unique(system.job, flag.key) })),
  }));
  const parts = [packed({ ...data, systems, source: basename(source) })];
  return { kind: 'findings', title: `${title} of ${basename(source)}`, job: jobOf([source]), parts };
}
