import { basename, resolve } from 'node:path';
import type { Finding } from '../../checks/finding.ts';
import type { Lines } from '../../checks/places.ts';
import type { CheckResult } from '../../checks/result.ts';
import type { SystemDecisions } from '../../pronouns/manual/decisions.ts';
import { linesChecksum } from '../../pronouns/manual/translation-checksum.ts';
import type { EvaluateResult } from '../../pronouns/results/evaluation.ts';
import { shortNames } from '../file-names.ts';
import { type Flag, flagOfFinding, flagOfItem } from './flags.ts';
import { jobOf, type Page, packed } from './page.ts';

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
}

/** The results have their systems in the order of `systems`, and only one of them is there. */
export interface FindingsData {
  source: string;
  language: string;
  threshold: number;
  systems: ReportSystem[];
  evaluation?: EvaluateResult;
  check?: CheckResult;
}

export function pronounReport(source: string, result: EvaluateResult, texts: readonly ReportedText[]): Page {
  const systems = systemsOf(texts, (at, name) =>
    result.systems[at].items.flatMap((item) =>
      item.errorProbability > 0 ? flagOfItem(item, name, texts[at].lines) : [],
    ),
  );
  const evaluation = { ...result, systems: result.systems.map((one, at) => ({ ...one, file: systems[at].file })) };
  return pageOf(source, 'Pronouns', { language: result.language, threshold: result.threshold, systems, evaluation });
}

/** `doubts` are each system's findings and what lies below the threshold, which the page can lower. */
export function checkReport(
  result: CheckResult,
  doubts: readonly Finding[][],
  source: ReportedText,
  texts: readonly ReportedText[],
): Page {
  const systems = systemsOf(texts, (at) =>
    doubts[at].map((finding) => flagOfFinding(finding, source.lines, texts[at].lines)),
  );
  const check = {
    ...result,
    systems: result.systems.map((one, at) => ({ ...one, name: systems[at].name, file: undefined, findings: [] })),
  };
  return pageOf(source.file, 'Findings', {
    language: result.language,
    threshold: result.threshold,
    systems,
    check,
  });
}

/** The page gets the files' names without their folders, as far as they differ, since it may be passed on. */
function systemsOf(texts: readonly ReportedText[], flagsOf: (at: number, name: string) => Flag[]): ReportSystem[] {
  const shortName = shortNames(texts.map(({ file }) => resolve(file)));
  return texts.map(({ file: path, textName: text, lines }, at) => {
    const file = shortName(resolve(path));
    const isShared = texts.some((other) => other.file !== path && other.textName === text);
    const name = text === undefined ? file : isShared ? `${file}:${text}` : text;
    return {
      name,
      file,
      text,
      checksum: linesChecksum(lines),
      job: jobOf([path], text),
      flags: flagsOf(at, text ?? file),
    };
  });
}

function pageOf(source: string, title: string, data: Omit<FindingsData, 'source'>): Page {
  const parts = [packed({ ...data, source: basename(source) })];
  return { kind: 'findings', title: `${title} of ${basename(source)}`, job: jobOf([source]), parts };
}
