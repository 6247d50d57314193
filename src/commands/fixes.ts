import type { Edit, Finding } from '../checks/finding.ts';
import type { Lines } from '../checks/places.ts';
import type { CheckResult } from '../checks/result.ts';
import { type TextEdit, TextEdits } from '../corpus/edits.ts';
import { codePointsBefore } from '../pronouns/manual/decisions.ts';
import { AntecedeError, located } from '../support/errors.ts';
import { counted, type Reporter, SILENT } from '../support/reporter.ts';
import { applyDecisions, type DecidedEdits } from './decided-edits.ts';
import type { ParallelCorpus } from './parallel.ts';

export interface FixOptions {
  /** Make the safe edits, in each translation's own file unless there is an `output`. */
  fix?: boolean;
  output?: string;
  /** A file that the report exported. `fix` then makes the edits that it accepts, and no others. */
  decisions?: string;
  reporter?: Reporter;
}

export function refuseIdleFixOptions({ fix, output, decisions }: FixOptions): void {
  if (fix || (output ?? decisions) === undefined) return;
  const cause = output === undefined ? '{ decisions } says what to fix' : '{ output } is for the fixed translation';
  throw new AntecedeError('BAD_CALL', cause, { hint: 'add { fix }' });
}

/** The safe edits of a check, or those that a person accepted. What cannot be edited is refused before the check runs. */
export class Fixes {
  private readonly edits: TextEdits[];
  private readonly decided: DecidedEdits[] = [];

  static async open(corpora: readonly ParallelCorpus[], options: FixOptions): Promise<Fixes> {
    const fixes = new Fixes(corpora, options);
    if (options.decisions !== undefined)
      for (const { target } of corpora) fixes.decided.push(await applyDecisions(options.decisions, target));
    return fixes;
  }

  private constructor(
    private readonly corpora: readonly ParallelCorpus[],
    private readonly options: FixOptions,
  ) {
    const files = corpora.map(({ target }) => options.output ?? target.path);
    if (new Set(files).size < files.length) {
      throw new AntecedeError('BAD_CALL', 'several fixed translations do not fit one file', {
        hint: 'fix one at a time; { targetText } picks one of a file',
      });
    }
    if (options.output === undefined && files.includes('-'))
      throw new AntecedeError('BAD_CALL', 'standard input cannot be fixed in place', { hint: 'add { output }' });
    this.edits = corpora.map(({ target }) => new TextEdits(target));
  }

  /** Writes the files, and gives the result with the mended findings marked. */
  async apply(result: CheckResult, texts: readonly { lines: Lines }[]): Promise<CheckResult> {
    const { output, reporter = SILENT } = this.options;
    const systems = [];
    for (const [at, system] of result.systems.entries()) {
      const file = this.corpora[at].target.path;
      if (this.decided[at]) {
        systems.push({ ...system, findings: await this.applyDecided(at, system.findings, texts[at].lines) });
        continue;
      }
      const findings: Finding[] = [];
      for (const finding of system.findings) {
        const edits = finding.safe ? finding.edits.map((edit) => composed(edit, texts[at].lines)) : undefined;
        const obstacle = edits && (await this.edits[at].patch(edits));
        if (obstacle) reporter.info(located({ file, line: finding.line }, `left "${finding.text}": ${obstacle}`));
        findings.push(edits && !obstacle ? { ...finding, fixed: true } : finding);
      }
      const fixed = findings.filter((finding) => finding.fixed).length;
      if (fixed > 0 || output !== undefined) await this.edits[at].write(output ?? file);
      reporter.info(located({ file }, `fixed ${fixed} of ${counted(findings.length, 'finding')}`));
      systems.push({ ...system, findings });
    }
    return { ...result, systems };
  }

  /** A person may have accepted what lies below the threshold, or what this run does not find. */
  private async applyDecided(at: number, findings: readonly Finding[], lines: Lines): Promise<Finding[]> {
    const { output, reporter = SILENT } = this.options;
    const [{ edits, made, left }, file] = [this.decided[at], this.corpora[at].target.path];
    for (const { decision, reason } of left)
      reporter.info(located({ file, line: decision.line }, `left "${decision.translation}": ${reason}`));
    if (made.length > 0 || output !== undefined) await edits.write(output ?? file);
    reporter.info(located({ file }, `made ${made.length} of ${counted(made.length + left.length, 'accepted repair')}`));
    const changed = new Set(made.flatMap(({ words }) => words.map(({ line, start }) => `${line} ${start}`)));
    const isMade = (edit: Edit): boolean => changed.has(`${edit.line} ${codePointsBefore(edit, lines)}`);
    return findings.map((one) => (one.edits.length > 0 && one.edits.every(isMade) ? { ...one, fixed: true } : one));
  }
}

/** A file is edited by offsets in its lines with composed accents. */
function composed({ line, start, text, to }: Edit, lines: Lines): TextEdit {
  return { line, start: (lines.get(line) ?? '').slice(0, start).normalize().length, text: text.normalize(), to };
}
