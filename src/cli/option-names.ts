import type { Command, Option } from 'commander';

const OPTION = /\{ (\w+)(?:: (?:'([^']*)'|(\w+)))? \}/g;

let known: readonly Option[] = [];

export function optionsUnder({ options, commands }: Command): Option[] {
  return [...options, ...commands.flatMap(optionsUnder)];
}

/** The running command's flags come first; a hint may also name those of another. */
export function nameOptionsAsFlagsOf(command: Command): void {
  const all = (level: Command | null): Option[] => (level ? [...optionsUnder(level), ...all(level.parent)] : []);
  known = all(command);
}

/** Writes the library's `{ existing: 'replace' }` as `--existing replace`. */
export function withFlags(message: string): string {
  return message.replace(OPTION, (written, name: string, text?: string, literal?: string) => {
    const option = known.find((each) => each.attributeName() === name || each.long === `--${name}`);
    if (!option) return written;
    const flag = option.short ?? option.long;
    return option.required && (text ?? literal) !== undefined ? `${flag} ${text ?? literal}` : `${flag}`;
  });
}
