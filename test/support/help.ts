import { antecede } from './run.ts';

/** The `--help` of every command under `path`, with the command's name, such as `mt train`. */
export function commandHelps(path: string[] = []): { name: string; help: string }[] {
  const help = antecede([...path, '--help']).stdout;
  const listed = help.split('\nCommands:\n')[1];
  if (listed === undefined) return [{ name: path.join(' '), help }];
  const names = listed.split('\n\n')[0].match(/(?<=^ {2})\w[\w-]*/gm) ?? [];
  return names.filter((name) => name !== 'help').flatMap((name) => commandHelps([...path, name]));
}
