import { sentenceForms } from '../document/forms.ts';
import type { Document, Node, Sentence } from '../document/model.ts';
import { copyOfSentence, withSentences } from '../document/moving.ts';
import type { Encoder } from '../encoder/encoder.ts';
import { statesOf } from '../encoder/layout.ts';
import type { Head } from '../learn/neural/head-file.ts';
import { softmax } from '../learn/neural/operations.ts';
import { matrix, type Program, positions, predictor } from '../learn/neural/program.ts';
import { argmax, rowOf } from '../learn/neural/scores.ts';
import { type Applying, applyParse, type ParsedWord } from './apply.ts';
import { bestTree } from './best-tree.ts';
import { MOST_WORDS, parserNetwork, relationScores, sentenceFeeds } from './network.ts';
import { ABSENT, COLUMNS, RELATIONS } from './tag-set.ts';

export type { ParsedWord };

/** The probability of each value of `UPOS` or of a feature such as `Gender`; `_` is having none. */
export type TagDistributions = (word: Node, column: string) => Record<string, number>;

const BATCH_SENTENCES = 32;
const ROOT = RELATIONS.indexOf('root');

/** With `asPredicted`, as for a user's file of version 1, trees are not mended and words get no lemmas. */
export async function openParser(
  encoder: Encoder,
  { weights, width }: Head,
  description: string,
  asPredicted = false,
): Promise<Parser> {
  const { runtime } = encoder.model;
  const words = await predictor(runtime, weights, (tape) => {
    const { states, arcs, tags } = parserNetwork(tape, encoder.layout.stateWidth, width);
    return { states, arcs, ...Object.fromEntries(COLUMNS.map(({ name }, at) => [name, softmax(tape, tags[at])])) };
  });
  const relations = await predictor(runtime, weights, (tape) => ({
    scores: relationScores(tape, tape.input('states', width)),
  }));
  return new Parser(description, encoder, words, relations, asPredicted);
}

export class Parser {
  constructor(
    /** The settings that change its result, for a signature. */
    readonly description: string,
    private readonly encoder: Encoder,
    private readonly words: Program,
    private readonly relations: Program<'scores'>,
    private readonly asPredicted: boolean,
  ) {}

  /** The document with tags and a tree for each sentence that lacks one. */
  async parse(document: Document, { replace = false }: { replace?: boolean } = {}): Promise<Document> {
    const wanted = document.sentences.map(
      ({ syntax, words }) => words.length > 0 && (replace || syntax === 'placeholder'),
    );
    if (!wanted.includes(true)) return document;
    const sentences = document.sentences.map(copyOfSentence);
    const waiting: [Sentence, Int8Array][] = [];
    const parseWaiting = async (): Promise<void> => {
      const batch = waiting.splice(0);
      const parses = await this.parseSentences(batch.map(([, codes]) => codes));
      for (const [at, [sentence]] of batch.entries())
        this.apply(sentence, parses[at], { language: document.language, replace });
    };
    let index = 0;
    for await (const { codes } of this.encoder.read(sentenceForms(document))) {
      if (wanted[index]) waiting.push([sentences[index], codes]);
      if (++index % BATCH_SENTENCES === 0) await parseWaiting();
    }
    await parseWaiting();
    return withSentences(document, sentences);
  }

  /** Fills in a stage's own copy of a sentence from what `parseSentences` gave. */
  apply(sentence: Sentence, parsed: readonly ParsedWord[], applying: Omit<Applying, 'asPredicted'>): void {
    applyParse(sentence, parsed, { ...applying, asPredicted: this.asPredicted });
  }

  /** What the parser thinks of each word, whatever the document's own tags are. */
  async tags(document: Document): Promise<TagDistributions> {
    const sentences: ParsedWord[][] = [];
    for await (const { codes } of this.encoder.read(sentenceForms(document)))
      sentences.push(await this.parseSentence(codes));
    return ({ sentence, ord }, name) => {
      const column = COLUMNS.findIndex((column) => column.name === name);
      const probabilities = sentences[sentence][ord - 1].tags[column];
      return Object.fromEntries(COLUMNS[column].values.map((value, at) => [value, probabilities[at]]));
    };
  }

  /** From a sentence's codes, as the encoder gives them. */
  async parseSentence(codes: Int8Array): Promise<ParsedWord[]> {
    return (await this.parseSentences([codes]))[0];
  }

  /** Several at once take much less time than each alone. */
  async parseSentences(sentences: readonly Int8Array[]): Promise<ParsedWord[][]> {
    const { layout } = this.encoder;
    const stretches = sentences.map((codes) => {
      const length = codes.length / layout.width;
      const step = Math.ceil(length / Math.ceil(length / MOST_WORDS)) * layout.width;
      const own: Int8Array[] = [];
      for (let start = 0; start < codes.length; start += step)
        own.push(statesOf(codes.subarray(start, start + step), layout));
      return own;
    });
    const parses = new Map<Int8Array, ParsedWord[]>();
    for (const batch of alikeInLength(stretches.flat())) {
      for (const [at, words] of (await this.parseStretches(batch)).entries()) parses.set(batch[at], words);
    }
    return stretches.map((own) => joined(own.map((stretch) => parses.get(stretch) as ParsedWord[])));
  }

  async close(): Promise<void> {
    await Promise.all([this.words.close(), this.relations.close()]);
  }

  private async parseStretches(stretches: readonly Int8Array[]): Promise<ParsedWord[][]> {
    const { stateWidth } = this.encoder.layout;
    const lengths = stretches.map(({ length }) => length / stateWidth);
    const longest = Math.max(...lengths);
    const outputs = await this.words.run(sentenceFeeds(stretches, stateWidth));
    const rows = new Int32Array(lengths.length * longest);
    const trees = lengths.map((length, at) => {
      const arcs = new Float32Array(length * length);
      for (let word = 0; word < length; word++)
        arcs.set(rowOf(outputs.arcs, at * longest + word, longest).subarray(0, length), word * length);
      const governors = bestTree(arcs, length);
      rows.set(
        governors.map((governor) => at * longest + governor),
        at * longest,
      );
      return governors;
    });
    const states = matrix(outputs.states, outputs.states.length / rows.length);
    const { scores } = await this.relations.run({ states, governors: positions(rows) });
    const columns = COLUMNS.map(({ name }) => outputs[name]);
    return trees.map((governors, at) =>
      governors.map((governor, word) => {
        const row = at * longest + word;
        const tags = COLUMNS.map(({ values }, column) => rowOf(columns[column], row, values.length));
        const isRoot = governor === word;
        const relations = rowOf(scores, row, RELATIONS.length).fill(-Infinity, ROOT, ROOT + 1);
        return {
          upos: COLUMNS[0].values[argmax(tags[0])],
          feats: featuresOf(tags),
          parent: isRoot ? 0 : governor + 1,
          deprel: RELATIONS[isRoot ? ROOT : argmax(relations)],
          tags,
        };
      }),
    );
  }
}

function featuresOf(tags: readonly Float32Array[]): string {
  let feats = '';
  for (let column = 1; column < COLUMNS.length; column++) {
    const value = COLUMNS[column].values[argmax(tags[column])];
    if (value !== ABSENT) feats += `${feats && '|'}${COLUMNS[column].name}=${value}`;
  }
  return feats || '_';
}

/** A batch is filled up to its longest member, so it takes none below this share of that. */
const LEAST_LENGTH = 0.8;

function alikeInLength(stretches: readonly Int8Array[]): Int8Array[][] {
  const batches: Int8Array[][] = [];
  for (const stretch of stretches.toSorted((a, b) => b.length - a.length)) {
    const last = batches.at(-1);
    if (last && stretch.length >= LEAST_LENGTH * last[0].length) last.push(stretch);
    else batches.push([stretch]);
  }
  return batches;
}

/** The roots of a long sentence's later stretches hang on that of the first. */
function joined(stretches: readonly ParsedWord[][]): ParsedWord[] {
  if (stretches.length === 1) return stretches[0];
  const parsed: ParsedWord[] = [];
  let root = 0;
  for (const words of stretches) {
    const start = parsed.length;
    for (const word of words) {
      if (word.parent > 0) parsed.push({ ...word, parent: word.parent + start });
      else if (root > 0) parsed.push({ ...word, parent: root, deprel: 'parataxis' });
      else root = parsed.push(word);
    }
  }
  return parsed;
}
