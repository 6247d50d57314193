import type { Combination } from '../../project/combination.ts';
import type { Method } from '../../project/projection.ts';
import { DROPPED, type Dropped } from '../../project/zeros/dropped.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted } from '../../support/reporter.ts';
import type { ParallelOptions } from '../parallel.ts';

/** What `project` and `analyze` share. */
export interface ProjectionOptions extends Omit<ParallelOptions, 'alignment' | 'sentenceAlignment'> {
  /** Default: `refined`. */
  method?: Method;
  /** Further annotated sources of the same text. */
  also?: readonly string[];
  /** Their languages, in the same order. */
  alsoLang?: readonly string[];
  /** How several sources are joined. Default: `union`. */
  combine?: Combination;
  /** A Pharaoh file, or one for each source. */
  alignment?: string | readonly string[];
  /** A file of beads, or one for each source. */
  sentenceAlignment?: string | readonly string[];
  minConfidence?: number;
  /** A mention with no word of its own becomes an empty node (default), goes on the word that carries it, or is left out. */
  dropped?: Dropped;
  /** Whether dropped pronouns may become new empty nodes. Default: true. */
  zeros?: boolean;
  /** Annotated documents in the target language, whose mention boundaries are imitated. */
  conventions?: string;
  /** Files that the report's page exported. */
  corrections?: string | readonly string[];
  /** Where to write an HTML page that shows the source and the target side by side. */
  report?: string;
}

export function checkProjectionCall({
  method = 'refined',
  also = [],
  conventions,
  minConfidence = 0,
  dropped,
  ...options
}: ProjectionOptions): void {
  const refuse = (cause: string, hint: string): never => {
    throw new AntecedeError('BAD_CALL', cause, { hint });
  };
  if (!['refined', 'paper', 'treex'].includes(method))
    refuse(`there is no method "${method}"`, 'use refined, paper or treex');
  if (!(minConfidence >= 0 && minConfidence <= 1))
    refuse(`a confidence of ${minConfidence} is not possible`, 'give a number from 0 to 1');
  if (conventions && method !== 'refined')
    refuse(`{ method: '${method}' } has no spans for { conventions } to adjust`, "use { method: 'refined' }");
  if (dropped !== undefined && !DROPPED.includes(dropped))
    refuse(`"${dropped}" is nothing to do with a dropped pronoun`, 'use zero, host or omit');
  if (dropped !== undefined && method !== 'refined')
    refuse(
      `{ method: '${method}' } does not look for dropped pronouns`,
      "use { method: 'refined' }, or leave out { dropped }",
    );
  if (dropped === 'zero' && options.zeros === false)
    refuse("{ dropped: 'zero' } asks for the empty nodes that { zeros: false } forbids", 'give one of them');
  for (const [flag, value] of [
    ['{ alignment }', options.alignment],
    ['{ sentenceAlignment }', options.sentenceAlignment],
  ] as const) {
    const count = [value ?? []].flat().length;
    if (count > 0 && count !== also.length + 1) {
      refuse(
        `${flag} is given ${counted(count, 'time')} for ${counted(also.length + 1, 'source')}`,
        'give it once for each source, in their order',
      );
    }
  }
}
