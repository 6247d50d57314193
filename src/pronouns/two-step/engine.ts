import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Aligner, SentencePair } from '../../align/aligner.ts';
import type { Sentence } from '../../document/model.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted } from '../../support/reporter.ts';
import { taggedForm } from '../../translate/codec.ts';
import { lineWith } from '../manual/markup.ts';
import type { Step, Tags } from './two-step.ts';

/** A tag that an engine copied through, perhaps with its own capitals and spaces. */
const COPIED_TAG = / ?\. ?(?:masc(?:an|in)?|fem|neut) ?\. ?(?:sg|pl)\b/gi;

/** Runs the user's shell command once. The text goes through its standard input, never through its command line. */
async function runEngine(command: string, step: number, lines: readonly string[]): Promise<string[]> {
  if (lines.length === 0) return [];
  const env = { ...process.env, ANTECEDE_STEP: `${step}` };
  const engine = spawn(command, { shell: true, env, stdio: ['pipe', 'pipe', 'inherit'] });
  // An engine that stops reading is reported by its exit status, or by its missing lines.
  engine.stdin.on('error', () => {}).end(`${lines.join('\n')}\n`);
  const [output, [status, signal]] = await Promise.all([text(engine.stdout), once(engine, 'close')]);
  const hint = 'the command must read lines on standard input, and write one line for each on standard output';
  if (status !== 0) {
    const end = signal ? `was stopped by ${signal}` : `ended with status ${status}`;
    throw new AntecedeError('PROCESS_FAILED', `the engine "${command}" ${end} in step ${step}`, { hint });
  }
  const answers = output.normalize().split(/\r?\n/);
  if (answers.at(-1) === '') answers.pop();
  if (answers.length === lines.length) return answers;
  const cause = `the engine "${command}" gave ${counted(answers.length, 'line')} for ${lines.length} in step ${step}`;
  throw new AntecedeError('PROCESS_FAILED', cause, { hint });
}

function taggedLine(sentence: Sentence, tags: Tags): string {
  const tagged = sentence.words.filter((word) => tags.has(word));
  return lineWith(sentence, new Map(tagged.map((word) => [word, taggedForm(word.form, `${tags.get(word)}`)])));
}

/** A step through an outside translator. It gives no trace, so `align` finds the words and their links. */
export function engineStep(
  command: string,
  step: number,
  align: (sources: string[][], lines: string[]) => Promise<{ pairs: SentencePair[]; aligner: Aligner }>,
): Step {
  return async (documents, tags) => {
    const sentences = documents.flatMap((document) => document.sentences);
    const filled = sentences.filter(({ words }) => words.length > 0);
    const answers = await runEngine(
      command,
      step,
      filled.map((sentence) => taggedLine(sentence, tags)),
    );
    let next = 0;
    const lines = sentences.map(({ words }) => {
      const line = words.length > 0 ? answers[next++] : '';
      return words.some((word) => tags.has(word)) ? line.replace(COPIED_TAG, '') : line;
    });
    const { pairs, aligner } = await align(
      sentences.map(({ words }) => words.map(({ form }) => form)),
      lines,
    );
    return (await aligner.align(pairs)).map(({ links }, at) => {
      const { source, target: words } = pairs[at];
      return { text: lines[at], source, words, links, phrases: [], features: {}, score: 0, alternatives: [] };
    });
  };
}
