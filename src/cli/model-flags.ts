import type { Command } from 'commander';
import { choice } from './flags.ts';

/** The flags of `EncodingOptions`, but `--threads`. */
export function addEncoderFlags(command: Command): Command {
  return command
    .option('--encoder <name>', 'the pretrained encoder: a hub name or a folder (default: FacebookAI/xlm-roberta-base)')
    .option('--device <name>', "the encoder's execution provider, such as cuda (default: cpu)");
}

export function addParserFlags(command: Command): Command {
  return addEncoderFlags(command.option('--parser-model <file>', 'a parser from `train parser` (default: builtin)'));
}

/** The flags of `ModelOptions`, but `--threads`. */
export function addModelFlags(command: Command, defaultResolver: 'learned' | 'rules' = 'learned'): Command {
  const description = `what finds missing coreference; the rules need no download (default: ${defaultResolver})`;
  command
    .addOption(choice('--resolver <name>', description, ['learned', 'rules']))
    .option(
      '--resolver-model <file>',
      'large (better, but four times as slow), or a file from `train resolver` (default: builtin)',
    )
    .option(
      '--scheme <name>',
      'whose conventions the mentions follow: gum, ontonotes, parcorfull, ancora, litbank, democrat or openboek (default: ancora for Spanish and Catalan, else gum)',
    );
  return addParserFlags(command);
}
