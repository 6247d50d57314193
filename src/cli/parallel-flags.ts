import type { Command } from 'commander';
import { addThreadsFlag, choice, repeated } from './flags.ts';
import { addModelFlags } from './model-flags.ts';
import { addLayoutFlags, languageCode } from './text-flags.ts';

interface Extent {
  /** There may be several sources or translations, each with its own alignment files. */
  several?: boolean;
  shard?: boolean;
}

function addFileFlag(command: Command, flags: string, description: string, several: boolean | undefined): Command {
  return several ? command.option(flags, `${description} (repeatable)`, repeated) : command.option(flags, description);
}

/** The flags of `ParallelTextOptions`. */
export function addTextFlags(command: Command, { several, shard }: Extent = {}): Command {
  command
    .option('--source-format <name>', "the source's format, where its name and content do not tell")
    .option('--target-format <name>', "the target's format")
    .option('--source-lang <code>', 'ISO 639 code (default: what the file says, else detected)', languageCode)
    .option('--target-lang <code>', 'ISO 639 code', languageCode)
    .option('--source-text <name>', 'the column or language to read, in a file with several texts')
    .option('--target-text <name>', 'the column, system or translator to read, in a file with several texts')
    .option('--source-docs <file>', 'the document id of each line of a plain source')
    .option('--target-docs <file>', 'the document id of each line of a plain target')
    .option('--document-map <file>', "a table of the source's document ids and the target's")
    .option('--skip-documents', 'list and pass over documents that are broken or have no translation');
  addLayoutFlags(command);
  addFileFlag(
    command,
    '--sentence-alignment <file>',
    "use these beads, written as [0, 1]:[0] or as hunalign's ladder",
    several,
  )
    .option('--save-sentence-alignment <file>', 'write the beads')
    .option('--bitext-source <file>', 'more source text for the aligner to learn from (repeatable)', repeated)
    .option('--bitext-target <file>', 'its translation, line by line (repeatable)', repeated);
  return shard ? command.option('--shard <K/N>', 'do only the K-th of N parts; `merge` joins them') : command;
}

export function addAlignerFlags(command: Command): Command {
  const description =
    "what links the words (default: a Treex file's own links, else neural; statistical with --resolver rules)";
  return command
    .addOption(choice('--aligner <name>', description, ['statistical', 'neural', 'supervised']))
    .option('--aligner-model <file>', 'a saved aligner; for neural, a hub name or a folder');
}

/** The flags of `ParallelOptions`. */
export function addParallelFlags(command: Command, extent: Extent = {}): Command {
  addFileFlag(command, '--alignment <file>', 'use these word links: Pharaoh lines, one for each bead', extent.several);
  return addThreadsFlag(addModelFlags(addTextFlags(addAlignerFlags(command), extent)));
}
