import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratch } from '../support/run.ts';

const [WIDTH, WIDE, WINDOW] = [8, 16, 64];
const SPECIAL = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '[MASK]'];

/** A tokenizer.json in the manner of XLM-R's. */
export const tokenizerOf = (vocab: [string, number][]) => ({
  added_tokens: SPECIAL.map((content, id) => ({ id, content, special: true, normalized: false })),
  normalizer: { type: 'Precompiled' },
  pre_tokenizer: {
    type: 'Sequence',
    pretokenizers: [{ type: 'WhitespaceSplit' }, { type: 'Metaspace', replacement: '▁', add_prefix_space: true }],
  },
  post_processor: { type: 'BertProcessing', cls: ['[CLS]', 2], sep: ['[SEP]', 3] },
  decoder: null,
  model: { unk_id: 1, vocab: [...SPECIAL.map((piece) => [piece, 0]), ...vocab] },
});

/** Writes a BERT of one layer with arbitrary weights, which knows the small letters, and gives its folder. */
export function tinyModel(seed = 1) {
  const tokenizer = tokenizerOf([...'▁abcdefghijklmnopqrstuvwxyz'].map((letter) => [letter, -3]));
  const pieces = tokenizer.model.vocab.length;
  const shapes: Record<string, number[]> = {
    'embeddings.word_embeddings.weight': [pieces, WIDTH],
    'embeddings.position_embeddings.weight': [WINDOW, WIDTH],
    'embeddings.token_type_embeddings.weight': [2, WIDTH],
  };
  const add = (name: string, ...shape: number[]) =>
    Object.assign(shapes, { [`${name}.weight`]: shape, [`${name}.bias`]: [shape[0]] });
  add('embeddings.LayerNorm', WIDTH);
  for (const name of ['self.query', 'self.key', 'self.value', 'output.dense'])
    add(`encoder.layer.0.attention.${name}`, WIDTH, WIDTH);
  for (const name of ['attention.output', 'output']) add(`encoder.layer.0.${name}.LayerNorm`, WIDTH);
  add('encoder.layer.0.intermediate.dense', WIDE, WIDTH);
  add('encoder.layer.0.output.dense', WIDTH, WIDE);
  let floats = 0;
  const entries = Object.entries(shapes).map(([name, shape]) => {
    const start = floats;
    floats += shape.reduce((product, size) => product * size);
    return [name, { dtype: 'F32', shape, data_offsets: [4 * start, 4 * floats] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const values = Float32Array.from({ length: floats }, (_, at) => Math.sin(seed * at * at));
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  const folder = dirname(scratch('model.safetensors', Buffer.concat([length, header, Buffer.from(values.buffer)])));
  const config = {
    model_type: 'bert',
    hidden_size: WIDTH,
    intermediate_size: WIDE,
    num_attention_heads: 2,
    num_hidden_layers: 1,
    max_position_embeddings: WINDOW,
    vocab_size: pieces,
  };
  writeFileSync(join(folder, 'config.json'), JSON.stringify(config));
  writeFileSync(join(folder, 'tokenizer.json'), JSON.stringify(tokenizer));
  return folder;
}
