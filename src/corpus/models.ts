import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { Encoder } from '../encoder/encoder.ts';
import type { Head, HeadKind } from '../learn/neural/head-file.ts';
import type { Parser } from '../parse/parser.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { AntecedeError } from '../support/errors.ts';
import { resourceFile } from '../support/package.ts';
import { counted, type Reporter, SILENT } from '../support/reporter.ts';

export interface EncodingOptions {
  /** The pretrained encoder: a hub name or a folder. Default: `FacebookAI/xlm-roberta-base`. */
  encoder?: string;
  /** The runtime's execution provider. Default: `cpu`. */
  device?: string;
  threads?: number;
  reporter?: Reporter;
}

export interface ParsingOptions extends EncodingOptions {
  /** A file from `train parser`, in place of the built-in one. */
  parserModel?: string;
}

export interface ModelOptions extends ParsingOptions {
  /** Default: `learned`, or the rules where the encoder cannot be had. */
  resolver?: 'learned' | 'rules';
  /** A file from `train resolver`, in place of the built-in one. */
  resolverModel?: string;
}

/** The name of the heads that come with the package, wherever a model file may be named. */
const BUILT_IN = 'builtin';
/** From so many words on, encoding takes more than about a minute. */
const LONG_RUN_WORDS = 40_000;

/** A run's encoder and heads. Each is opened on first use and then shared, so a text is encoded once. */
export class Models {
  private readonly reporter: Reporter;
  private readonly opened: { close(): Promise<void> }[] = [];
  private required?: Promise<Encoder>;
  private available?: Promise<Encoder | undefined>;
  private parsing?: Promise<Parser>;
  private resolving?: Promise<Resolver>;

  constructor(private readonly options: ModelOptions) {
    this.reporter = options.reporter ?? SILENT;
    if (options.resolver === 'rules' && options.resolverModel !== undefined) {
      const hint = "leave out { resolver: 'rules' } or { resolverModel }";
      throw new AntecedeError('BAD_CALL', 'the rules do not use { resolverModel }', { hint });
    }
  }

  requireEncoder(): Promise<Encoder> {
    this.required ??= this.openEncoder();
    return this.required;
  }

  /** None under `--resolver rules`, or if it cannot be had and no flag asked for it. */
  encoder(): Promise<Encoder | undefined> {
    const { resolver, resolverModel, parserModel, encoder, device } = this.options;
    if (resolver === 'rules') return Promise.resolve(undefined);
    if ((resolver ?? resolverModel ?? parserModel ?? encoder ?? device) !== undefined) return this.requireEncoder();
    this.available ??= this.requireEncoder().catch((error) => {
      if (!(error instanceof AntecedeError)) throw error;
      const remedy = `${error.hint}; { resolver: 'rules' } ends this warning`;
      this.reporter.warn(
        `going on without the encoder, by rules that are far less accurate: ${error.message} (${remedy})`,
      );
      return undefined;
    });
    return this.available;
  }

  /** Announces how many words the encoder will read, so that a long run shows its time left. */
  async expect(words: number, { namesRules = true }: { namesRules?: boolean } = {}): Promise<void> {
    const encoder = await (this.required?.catch(() => undefined) ?? this.encoder());
    encoder?.expect(words);
    if (!encoder || !namesRules || words < LONG_RUN_WORDS) return;
    this.reporter.info(
      `${counted(words, 'word')} to encode; for English, { resolver: 'rules' } is much faster but less accurate`,
    );
  }

  requireParser(): Promise<Parser> {
    this.parsing ??= this.openParser();
    return this.parsing;
  }

  /** None without the encoder, or with one for which no parser is built in or named. */
  async parser(): Promise<Parser | undefined> {
    const { resolver, parserModel } = this.options;
    const encoder = await (resolver === 'rules' ? this.required : this.encoder());
    if (parserModel !== undefined) return this.requireParser();
    const { hasBuiltInHeads } = await import('../encoder/layout.ts');
    return encoder && hasBuiltInHeads(encoder.model.files) ? this.requireParser() : undefined;
  }

  resolver(): Promise<Resolver> {
    this.resolving ??= this.openResolver();
    return this.resolving;
  }

  /** Reads a model file, or the built-in one, and checks it against the encoder. */
  async head(kind: HeadKind, file: string = BUILT_IN): Promise<Head> {
    const { readHead } = await import('../learn/neural/head-file.ts');
    const path = file === BUILT_IN ? resourceFile(`heads/${kind.name}.model`) : file;
    return readHead(path, kind, await this.requireEncoder());
  }

  async close(): Promise<void> {
    for (const part of this.opened.splice(0).reverse()) await part.close();
  }

  private keep<Part extends { close(): Promise<void> }>(part: Part): Part {
    this.opened.push(part);
    return part;
  }

  private async openEncoder(): Promise<Encoder> {
    const { openEncoder } = await import('../encoder/encoder.ts');
    return this.keep(await openEncoder(this.options.encoder, this.options));
  }

  private async openParser(): Promise<Parser> {
    const [{ openParser }, { PARSER_HEAD }] = await Promise.all([
      import('../parse/parser.ts'),
      import('../parse/tag-set.ts'),
    ]);
    const { parserModel } = this.options;
    const head = await this.head(PARSER_HEAD, parserModel);
    return this.keep(await openParser(await this.requireEncoder(), head, describe(head, parserModel)));
  }

  private async openResolver(): Promise<Resolver> {
    const encoder = await this.encoder();
    if (!encoder) return (await import('../resolve/rule-resolver.ts')).ruleResolver(this.reporter);
    const { LearnedResolver } = await import('../resolve/learned/resolver.ts');
    const { RESOLVER_HEAD } = await import('../resolve/learned/head.ts');
    const { resolverModel } = this.options;
    const head = await this.head(RESOLVER_HEAD, resolverModel);
    const parser = head.readsTrees ? await this.requireParser() : undefined;
    const description = `learned,${encoder.name},${describe(head, resolverModel)}`;
    return this.keep(await LearnedResolver.open(encoder, head, parser, description));
  }
}

/** Tells heads apart in a signature, whatever their files are called. */
function describe({ weights }: Head, file = BUILT_IN): string {
  const hash = createHash('sha256');
  for (const { values } of weights.values()) hash.update(values);
  return `${basename(file)}@${hash.digest('hex').slice(0, 8)}`;
}
