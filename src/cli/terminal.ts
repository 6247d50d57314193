import { createRequire } from 'node:module';
import { styleText } from 'node:util';
import type { SingleBar } from 'cli-progress';
import { percentage } from '../support/percentage.ts';
import { type Progress, type Reporter, SILENT } from '../support/reporter.ts';
import { withFlags } from './option-names.ts';

const COLOURS = { error: 'red', warning: 'yellow', hint: 'cyan' } as const;
/** Work that ends sooner than this shows no bar. */
const BAR_DELAY_MS = 500;
/** The least time before and between the lines that stand for a bar where there is no terminal. */
const LINE_DELAY_MS = 10_000;

let shownBar: SingleBar | undefined;

function clearBar(): void {
  shownBar?.stop();
  shownBar = undefined;
}

function printLine(prefix: string, message: string): void {
  clearBar();
  // Messages quote the user's files, whose control characters must not steer the terminal.
  process.stderr.write(`${prefix}${withFlags(message).replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')}\n`);
}

export function say(kind: keyof typeof COLOURS, message: string): void {
  const coloured = process.stderr.isTTY && !process.env.NO_COLOR && process.stderr.hasColors();
  printLine(`${coloured ? styleText(COLOURS[kind], kind) : kind}: `, message);
}

function progressBar(label: string, total?: number): Progress {
  // Loaded here, so that calls without a terminal do not pay for it.
  const { SingleBar } = createRequire(import.meta.url)('cli-progress') as typeof import('cli-progress');
  const bar = new SingleBar({
    format: total ? `${label} [{bar}] {percentage}%, {eta_formatted} left` : `${label}: {value}`,
    barsize: 24,
    etaBuffer: 100,
    clearOnComplete: true,
    linewrap: true,
  });
  const started = Date.now();
  let done = 0;
  return {
    advance(steps = 1) {
      done += steps;
      if (shownBar === bar) return bar.update(done);
      if (shownBar || Date.now() - started < BAR_DELAY_MS) return;
      shownBar = bar;
      bar.start(total ?? Infinity, done);
    },
    finish() {
      if (shownBar === bar) clearBar();
    },
  };
}

function durationText(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** For a log. The lines come more rarely as the work goes on, so a day's run has about fifty. */
function progressLines(label: string, total?: number): Progress {
  const started = Date.now();
  let [done, due] = [0, LINE_DELAY_MS];
  return {
    advance(steps = 1) {
      done += steps;
      const elapsed = Date.now() - started;
      if (elapsed < due || done === 0 || done === total) return;
      due = elapsed + Math.max(LINE_DELAY_MS, elapsed / 5);
      if (!total || done > total) return printLine('', `${label}: ${done.toLocaleString('en-US')} done`);
      const left = durationText((elapsed / 1000) * (total / done - 1));
      printLine('', `${label}: ${Math.floor(percentage(done, total))}%, about ${left} left`);
    },
    finish() {},
  };
}

/** Prints to standard error. `quiet` keeps only the warnings, and each is printed once. */
export function terminalReporter({ quiet }: { quiet?: boolean }): Reporter {
  const warned = new Set<string>();
  return {
    info: quiet ? SILENT.info : (message) => printLine('', message),
    warn(message) {
      if (!warned.has(message)) say('warning', message);
      warned.add(message);
    },
    progress: quiet ? SILENT.progress : process.stderr.isTTY ? progressBar : progressLines,
  };
}
