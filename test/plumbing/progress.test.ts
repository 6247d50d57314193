import { expect, it, onTestFinished, vi } from 'vitest';
import { terminalReporter } from '../../src/cli/terminal.ts';

function linesOver(seconds: number, flags: { quiet?: boolean }) {
  vi.useFakeTimers();
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => void vi.useRealTimers());
  const progress = terminalReporter(flags).progress('encoding', seconds);
  for (let second = 0; second < seconds; second++) {
    vi.advanceTimersByTime(1000);
    progress.advance();
  }
  const lines = write.mock.calls.map(([line]) => line);
  write.mockRestore();
  return lines;
}

it('tells a log the time that is left, now and then', () => {
  expect(linesOver(30, {})).toEqual(['encoding: 33%, about 20 s left\n', 'encoding: 66%, about 10 s left\n']);
  const day = linesOver(86_400, {});
  expect(day[0]).toBe('encoding: 0%, about 24 h 0 min left\n');
  expect(day.length).toBeLessThan(60);
});

it('says nothing of short work, or when asked to be quiet', () => {
  expect([...linesOver(9, {}), ...linesOver(60, { quiet: true })]).toEqual([]);
});
