import { basename, resolve } from 'node:path';
import type { Finding } from '../../checks/finding.ts';
import type { Lines } from '../../checks/places.ts';
import type { CheckResult } from '../../checks/result.ts';
import type { SystemDecisions } from '../../pronouns/manual/decisions.ts';
import { linesChecksum } from '../../pronouns/manual/translation-checksum.ts';
import type { EvaluateResult } from '../../pronouns/results/evaluation.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import { counted } from '../../support/reporter.ts';
import { shortNames } from '../file-names.ts';
import { type Flag, flagOfFinding, flagOfItem, likelyFormerKeys, withUniqueKeys } from './flags.ts';
import { withEarlier } from './keyed.ts';
import { jobOf, type Page, packed } from './page.ts';
import { checkScores, pronounScores, type SystemScores } from './system-scores.ts';

/** A translation, with all its lines or segments as they were given. */
export interface ReportedText {
  file: string;
  /** Its name, where the file holds several texts. */
  textName?: string;
  lines: Lines;
  /** The flags that the replaced page had on it. */
  earlier?: readonly Flag[];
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
    const { lines } = texts[at];
    const flags = doubtful.map((item) => flagOfItem(item, lines, likelyFormerKeys(item, name, lines, language)));
    return { ...system, items, flags };
  });
  const extent = `${counted(result.systems[0].counts.coreferential, 'coreferential pronoun')} · ${coreference} coreference`;
  const scores = pronounScores(
    result,
    systems.map(({ name }) => name),
  );
  return pageOf(source, 'Pronouns', texts, { extent, language, threshold, systems, scores });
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
  return pageOf(source.file, 'Findings', texts, { extent, language, threshold, systems, scores, checks });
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

function pageOf(
  source: string,
  title: string,
  texts: readonly ReportedText[],
  data: Omit<FindingsData, 'source'>,
): Page {
  // A file may be given twice.
  const seen = new Map(data.systems.map(({ job }) => [job, new Map<string, number>()]));
  const systems = data.systems.map((system, at) => ({
    ...system,
    flags: withEarlier(withUniqueKeys(system.flags, seen.get(system.job)), texts[at].earlier ?? []),
  }));
  const parts = [packed({ ...data, systems, source: basename(source) })];
  return { kind: 'findings', title: `${title} of ${basename(source)}`, job: jobOf([source]), parts };
}
