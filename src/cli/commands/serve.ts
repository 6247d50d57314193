import type { Command } from 'commander';
import type { ServeOptions } from '../../serve/server.ts';
import { addCommand, addThreadsFlag, wholeNumber } from '../flags.ts';
import { addModelFlags } from '../model-flags.ts';
import { addAlignerFlags } from '../parallel-flags.ts';
import { terminalReporter } from '../terminal.ts';

export function register(program: Command): void {
  const description = 'load the models once, and answer POST /resolve, /project and /check';
  const command = addCommand(program, 'serve', description, 'serve --port 8765')
    .option('--port <n>', '0 takes any free one (default: 8765)', wholeNumber(0, 65535))
    .option('--host <address>', 'where to listen (default: 127.0.0.1, which only this machine reaches)');
  addThreadsFlag(addModelFlags(addAlignerFlags(command))).action(
    async ({ quiet, ...flags }: ServeOptions & { quiet?: boolean }) => {
      const { serve } = await import('../../serve/server.ts');
      const { url } = await serve({ ...flags, reporter: terminalReporter({ quiet }) });
      process.stdout.write(`listening on ${url}\n`);
    },
  );
}
