import type { Encoder } from '../encoder/encoder.ts';
import type { Parser } from '../parse/parser.ts';
import type { EntityOptions, Resolver } from '../resolve/resolver.ts';
import { AntecedeError } from '../support/errors.ts';
import { counted, type Reporter } from '../support/reporter.ts';
import type { Models } from './models.ts';
import type { Plan } from './plan.ts';

/** The models of a plan. A run reaches no others, so its signature cannot omit one. */
export interface Stages {
  plan: Plan;
  encoder?: Encoder;
  resolver?: Resolver;
  parser?: Parser;
  targetResolver?: Resolver;
  /** The plan written out, for a signature. */
  settings: Record<string, string | undefined>;
}

const WITHOUT_ENCODER =
  "{ resolver: 'rules' } (English only) and { aligner: 'statistical' } need no encoder, but are less accurate";
/** About what one core encodes, parses and resolves. */
const WORDS_A_MINUTE = { base: 35_000, large: 14_000 };

export async function openStages(plan: Plan, models: Models): Promise<Stages> {
  const encoder = plan.encodes && (await models.encoder().catch((error) => withAlternatives(error, plan)));
  const resolver = plan.resolver && (await models.resolver(plan.resolver));
  const parser = plan.parses ? await models.parser() : undefined;
  const targetResolver = plan.resolvesTarget ? await models.resolver('learned') : undefined;
  const settings = {
    resolver: resolver?.description,
    parser: (parser ?? resolver?.parser)?.description,
    'target-resolver': targetResolver?.description,
  };
  return { plan, encoder, resolver, parser, targetResolver, settings };
}

function withAlternatives(error: unknown, { resolver, links }: Plan): never {
  const hasAlternative = resolver !== undefined || links !== undefined;
  if (error instanceof AntecedeError && error.code !== 'BAD_CALL' && hasAlternative)
    throw error.withHint(`${error.hint}; ${WITHOUT_ENCODER}`);
  throw error;
}

/** Before a long run, says how long it will take, and has the encoder show its progress. */
export function announce({ encoder, plan, resolver, targetResolver }: Stages, words: number, reporter: Reporter): void {
  encoder?.expect(words);
  const minutes = words / WORDS_A_MINUTE[(resolver ?? targetResolver)?.isLarge ? 'large' : 'base'];
  if (!encoder || minutes < 1) return;
  const time = `about ${counted(Math.round(minutes), 'minute')} on one core, less where cached`;
  const faster = plan.resolver === undefined && plan.links === undefined ? '' : `; ${WITHOUT_ENCODER}, and much faster`;
  reporter.info(`${counted(words, 'word')} to encode: ${time}${faster}`);
}

/** Every stage and setting that changes a resolver's entities, for a signature. */
export function resolverSettings(
  { settings }: Stages,
  { singletons, predicates, scheme }: EntityOptions,
): Record<string, string | boolean | undefined> {
  return { ...settings, singletons, predicates, scheme };
}
