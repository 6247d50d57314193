import { z } from 'zod';
import { CHECK_NAMES } from '../checks/finding.ts';
import { LANGUAGE_CODE } from '../languages/language.ts';
import { DROPPED, type Dropped } from '../project/zeros/dropped.ts';
import type { EntityOptions } from '../resolve/resolver.ts';
import { AntecedeError } from '../support/errors.ts';
import type { CheckSettings } from './checking.ts';
import type { ModelOptions } from './options.ts';

/** A line, cue or unit. It may hold several sentences. */
export interface Segment {
  text: string;
  speaker?: string;
}

export type TextInput = string | readonly (string | Segment)[];

export interface LoadOptions extends ModelOptions, EntityOptions {
  /** Default: `neural`, but `statistical` with the rule resolver. */
  aligner?: 'statistical' | 'neural' | 'supervised';
  /** A saved aligner; for `neural`, a hub name or a folder. */
  alignerModel?: string;
}

export interface CallOptions {
  /** The text is already split into words by spaces. */
  tokenized?: boolean;
  /** Keep each line whole, or join wrapped lines. */
  sentences?: 'lines' | 'prose';
  /** Whether a blank line is an empty sentence (default) or ends a document. */
  blankLines?: 'sentences' | 'documents';
  signal?: AbortSignal;
}

export interface ResolveCall extends CallOptions, EntityOptions {
  /** An ISO 639 code. Default: detected. */
  lang?: string;
}

export interface PairCall extends CallOptions {
  sourceLang?: string;
  targetLang?: string;
}

export interface ProjectCall extends PairCall, EntityOptions {
  minConfidence?: number;
  dropped?: Dropped;
}

export interface CheckCall extends PairCall, CheckSettings {}

type Call = 'load' | 'resolve' | 'project' | 'check';

const probability = z.number().min(0).max(1);
const language = z.string().regex(LANGUAGE_CODE, 'expected an ISO 639 code, such as en');
const method = z.custom((value) => typeof value === 'function', 'expected a function');
const segment = z.union([z.string(), z.object({ text: z.string(), speaker: z.string().nullish() })]);
const entities = { singletons: z.boolean(), predicates: z.boolean(), scheme: z.string() };
const layout = {
  tokenized: z.boolean(),
  sentences: z.enum(['lines', 'prose']),
  blankLines: z.enum(['sentences', 'documents']),
  signal: z.instanceof(AbortSignal),
};
const pair = { ...layout, sourceLang: language, targetLang: language };

/** No option of a call names a file, so a server can hand them on as they come. */
const OPTIONS: Record<Call, z.ZodRawShape> = {
  load: {
    ...entities,
    resolver: z.enum(['learned', 'rules']),
    resolverModel: z.string(),
    parserModel: z.string(),
    aligner: z.enum(['statistical', 'neural', 'supervised']),
    alignerModel: z.string(),
    encoder: z.string(),
    device: z.string(),
    threads: z.int().min(1).max(256),
    reporter: z.object({ info: method, warn: method, progress: method }),
  },
  resolve: { ...layout, ...entities, lang: language },
  project: { ...pair, ...entities, minConfidence: probability, dropped: z.enum(DROPPED) },
  check: {
    ...pair,
    checks: z.array(z.enum(CHECK_NAMES)).min(1),
    address: z.enum(['formal', 'informal']),
    threshold: probability,
  },
};

/** Refuses texts and options of the wrong kind. `texts` has each text by the name that a message gives it. */
export function checkCall(call: Call, texts: Record<string, unknown>, options: unknown = {}): void {
  for (const [name, text] of Object.entries(texts)) {
    if (typeof text === 'string' || z.array(segment).safeParse(text).success) continue;
    const hint = 'give a string, or a list of segments: strings, or objects with "text" and perhaps "speaker"';
    throw new AntecedeError('BAD_CALL', `the ${name} is ${text === undefined ? 'missing' : 'not a text'}`, { hint });
  }
  const [issue] = z.strictObject(OPTIONS[call]).partial().safeParse(options).error?.issues ?? [];
  if (!issue) return;
  const what = issue.path.length > 0 ? `the option "${issue.path.join('.')}"` : 'the options';
  const hint = `${call} takes an object with ${Object.keys(OPTIONS[call]).join(', ')}`;
  throw new AntecedeError('BAD_CALL', `${what} of ${call}: ${issue.message}`, { hint });
}
