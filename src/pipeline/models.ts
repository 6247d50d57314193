import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { Encoder } from '../encoder/encoder.ts';
import type { EncoderName, Head, HeadKind } from '../learn/neural/head-file.ts';
import type { Parser } from '../parse/parser.ts';
import type { Readers } from '../resolve/learned/reading.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { AntecedeError } from '../support/errors.ts';
import { resourceFile } from '../support/package.ts';
import { SILENT } from '../support/reporter.ts';
import type { ModelOptions } from './options.ts';

/** The name of the heads that come with the package, wherever a model file may be named. */
const BUILT_IN = 'builtin';
/** The resolver that comes with the package and reads a second, larger encoder. */
const LARGE = 'large';

/** The encoder and its heads. Each is opened on first use and then shared, so a text is encoded once. */
export class Models {
  private readonly opening = new Map<string, Promise<object>>();
  private readonly opened: { close(): Promise<void> }[] = [];

  constructor(private readonly options: ModelOptions & { vectorCache?: boolean }) {}

  encoder(): Promise<Encoder> {
    return this.once('encoder', async () => {
      const { openEncoder } = await import('../encoder/encoder.ts');
      return this.keep(await openEncoder(this.options.encoder, this.options));
    });
  }

  parser(): Promise<Parser> {
    return this.once('parser', async () => {
      const { openParser } = await import('../parse/parser.ts');
      const { PARSER_HEAD } = await import('../parse/tag-set.ts');
      const { parserModel } = this.options;
      const head = await this.head(PARSER_HEAD, parserModel);
      const asPredicted = parserModel !== undefined && head.version === 1;
      return this.keep(await openParser(await this.encoder(), head, describe(head, parserModel), asPredicted));
    });
  }

  resolver(kind: 'learned' | 'rules' = this.options.resolver ?? 'learned'): Promise<Resolver> {
    return this.once(kind, async () => {
      if (kind === 'learned') return this.openLearnedResolver();
      return (await import('../resolve/rule-resolver.ts')).ruleResolver(this.options.reporter ?? SILENT);
    });
  }

  /** Whether the options name an encoder for which no parser is built in or named. */
  async lacksHeads(): Promise<boolean> {
    const { encoder, resolver, parserModel } = this.options;
    if (encoder === undefined || resolver === 'rules' || parserModel !== undefined) return false;
    const { hasBuiltInHeads } = await import('../encoder/layout.ts');
    return !hasBuiltInHeads((await this.encoder()).model.files);
  }

  /** Reads a model file, or the built-in one, and checks it against the encoder. */
  async head(kind: HeadKind, file: string = BUILT_IN): Promise<Head> {
    const { readHead } = await import('../learn/neural/head-file.ts');
    const isLarge = file === LARGE && kind.name === 'resolver';
    const path =
      file === BUILT_IN || isLarge ? resourceFile(`heads/${kind.name}${isLarge ? '-large' : ''}.model`) : file;
    return readHead(path, kind, await this.encoder());
  }

  /** The encoders and the parser that a resolver's file asks for. */
  async readers({ secondEncoder, readsTrees }: Head): Promise<Readers> {
    const encoders = [await this.encoder(), ...(secondEncoder ? [await this.secondEncoder(secondEncoder)] : [])];
    return { encoders, parser: readsTrees ? await this.parser() : undefined };
  }

  async close(): Promise<void> {
    for (const part of this.opened.splice(0).reverse()) await part.close();
  }

  private once<Part extends object>(name: string, open: () => Promise<Part>): Promise<Part> {
    const known = this.opening.get(name) as Promise<Part> | undefined;
    if (known) return known;
    const part = open();
    this.opening.set(name, part);
    // A download that failed may work for the next call.
    part.catch(() => this.opening.delete(name));
    return part;
  }

  private keep<Part extends { close(): Promise<void> }>(part: Part): Part {
    this.opened.push(part);
    return part;
  }

  private secondEncoder({ name, identity }: EncoderName): Promise<Encoder> {
    return this.once(`encoder ${name}`, async () => {
      const { openEncoder } = await import('../encoder/encoder.ts');
      const encoder = this.keep(await openEncoder(name, this.options));
      if (encoder.identity === identity) return encoder;
      throw new AntecedeError('MISMATCH', `the resolver was trained with other weights of ${name}`, {
        hint: 'if a folder has that name, run in another place; otherwise download the model again',
      });
    });
  }

  private async openLearnedResolver(): Promise<Resolver> {
    const { LearnedResolver } = await import('../resolve/learned/resolver.ts');
    const { RESOLVER_HEAD } = await import('../resolve/learned/head.ts');
    const { schemeFor } = await import('../resolve/learned/schemes.ts');
    const { resolverModel, scheme } = this.options;
    const head = await this.head(RESOLVER_HEAD, resolverModel);
    // An unknown scheme is refused before a second encoder is downloaded.
    const named = scheme === undefined ? '' : `,${schemeFor(head, undefined, scheme).name}`;
    const readers = await this.readers(head);
    const description = `learned,${readers.encoders.map(({ name }) => name).join('+')},${describe(head, resolverModel)}${named}`;
    return this.keep(await LearnedResolver.open(readers, head, description, scheme));
  }
}

/** Opens models for one piece of work. */
export async function withModels<Result>(
  options: ModelOptions,
  work: (models: Models) => Promise<Result>,
): Promise<Result> {
  const models = new Models(options);
  try {
    return await work(models);
  } finally {
    await models.close();
  }
}

/** Tells heads apart in a signature, whatever their files are called. */
function describe({ weights }: Head, file = BUILT_IN): string {
  const hash = createHash('sha256');
  for (const { values } of weights.values()) hash.update(values);
  return `${basename(file)}@${hash.digest('hex').slice(0, 8)}`;
}
