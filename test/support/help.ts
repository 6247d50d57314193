import type { Command } from 'commander';
import { commandLine } from '../../src/cli/program.ts';

/** Every command that does something, with its whole name, such as `mt train`. */
export function commands(parent: Command = commandLine(), path: string[] = []): { name: string; command: Command }[] {
  return parent.commands.flatMap((command) => {
    const own = [...path, command.name()];
    const acts = command.options.length > 0;
    return [...(acts ? [{ name: own.join(' '), command }] : []), ...commands(command, own)];
  });
}

export function exampleOf(command: Command) {
  const help: string[] = [];
  command.configureOutput({ writeOut: (text) => void help.push(text) }).outputHelp();
  return help.join('').match(/\nExample:\n {2}antecede (.*)/)?.[1] ?? '';
}
