import { sentenceForms } from '../document/forms.ts';
import type { Document, Node, Sentence } from '../document/model.ts';
import { copyOfSentence, withSentences } from '../document/moving.ts';
import type { Encoder } from '../encoder/encoder.ts';
import { statesOf } from '../encoder/layout.ts';
import type { Head } from '../learn/neural/head-file.ts';
import { softmax } from '../learn/neural/operations.ts';
import { matrix, type Program, positions, predictor } from '../learn/neural/program.ts';
import { argmax, rowOf } from '../learn/neural/scores.ts';
import { bestTree } from './best-tree.ts';
import { MOST_WORDS, parserNetwork, relationScores, sentenceFeeds } from './network.ts';
import { ABSENT, COLUMNS, RELATIONS } from './tag-set.ts';

export interface ParsedWord {
  upos: string;
  feats: string;
  /** The `ord` of the governing word, 0 for the root. */
  parent: number;
  deprel: string;
  /** The distribution over each of `COLUMNS`. */
  tags: readonly Float32Array[];
}

/** The probability of each value of `UPOS` or of a feature such as `Gender`; `_` is having none. */
export type TagDistributions = (word: Node, column: string) => Record<string, number>;

const ROOT = RELATIONS.indexOf('root');

export async function openParser(encoder: Encoder, { weights, width }: Head, description: string): Promise<Parser> {
  const { runtime } = encoder.model;
  const words = await predictor(runtime, weights, (tape) => {
    const { states, arcs, tags } = parserNetwork(tape, encoder.layout.stateWidth, width);
    return { states, arcs, ...Object.fromEntries(COLUMNS.map(({ name }, at) => [name, softmax(tape, tags[at])])) };
  });
  const relations = await predictor(runtime, weights, (tape) => ({
    scores: relationScores(tape, tape.input('states', width)),
  }));
  return new Parser(description, encoder, words, relations);
}

/** Fills in a stage's own copy of a sentence. Tags that it has stay, unless all is replaced. */
export function applyParse(sentence: Sentence, parsed: readonly ParsedWord[], replace = false): void {
  const keepsTags = !replace && sentence.words.some(({ upos }) => upos !== 'X' && upos !== '_');
  for (const [at, { upos, feats, parent, deprel }] of parsed.entries()) {
    const word = sentence.words[at];
    Object.assign(word, { parent, deprel, deps: word.deps === '_' ? '_' : `${parent}:${deprel}` });
    if (!keepsTags) word.upos = upos;
    if (replace || word.feats === '_') word.feats = feats;
  }
  sentence.syntax = 'predicted';
}

export class Parser {
  constructor(
    /** The settings that change its result, for a signature. */
    readonly description: string,
    private readonly encoder: Encoder,
    private readonly words: Program,
    private readonly relations: Program<'scores'>,
  ) {}

  /** The document with tags and a tree for each sentence that lacks one. */
  async parse(document: Document, { replace = false }: { replace?: boolean } = {}): Promise<Document> {
    const wanted = document.sentences.map(
      ({ syntax, words }) => words.length > 0 && (replace || syntax === 'placeholder'),
    );
    if (!wanted.includes(true)) return document;
    const sentences = document.sentences.map(copyOfSentence);
    let index = 0;
    for await (const { codes } of this.encoder.read(sentenceForms(document))) {
      const sentence = sentences[index];
      if (wanted[index++]) applyParse(sentence, await this.parseSentence(codes), replace);
    }
    return withSentences(document, sentences);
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
    const { layout } = this.encoder;
    const length = codes.length / layout.width;
    const stretch = Math.ceil(length / Math.ceil(length / MOST_WORDS));
    const parsed: ParsedWord[] = [];
    let root = 0;
    for (let start = 0; start < length; start += stretch) {
      const states = statesOf(codes.subarray(start * layout.width, (start + stretch) * layout.width), layout);
      for (const word of await this.parseStretch(states)) {
        if (word.parent > 0) parsed.push({ ...word, parent: word.parent + start });
        else if (root > 0) parsed.push({ ...word, parent: root, deprel: 'parataxis' });
        else root = parsed.push(word);
      }
    }
    return parsed;
  }

  async close(): Promise<void> {
    await Promise.all([this.words.close(), this.relations.close()]);
  }

  private async parseStretch(vectors: Int8Array): Promise<ParsedWord[]> {
    const { stateWidth } = this.encoder.layout;
    const length = vectors.length / stateWidth;
    const outputs = await this.words.run(sentenceFeeds([vectors], stateWidth));
    const governors = bestTree(outputs.arcs, length);
    const states = matrix(outputs.states, outputs.states.length / length);
    const { scores } = await this.relations.run({ states, governors: positions(governors) });
    return governors.map((governor, word) => {
      const tags = COLUMNS.map(({ name, values }) => rowOf(outputs[name], word, values.length));
      const [upos, ...features] = COLUMNS.map(({ values }, column) => values[argmax(tags[column])]);
      const feats = features.flatMap((value, at) => (value === ABSENT ? [] : `${COLUMNS[at + 1].name}=${value}`));
      const isRoot = governor === word;
      const relation = isRoot ? ROOT : argmax(rowOf(scores, word, RELATIONS.length).with(ROOT, -Infinity));
      return {
        upos,
        feats: feats.join('|') || '_',
        parent: isRoot ? 0 : governor + 1,
        deprel: RELATIONS[relation],
        tags,
      };
    });
  }
}
