import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { Tokenizer as LibraryTokenizer } from '@huggingface/tokenizers';
import { fileError } from '../support/errors.ts';
import { readJson } from './config.ts';
import { prepared } from './prepared.ts';
import { type PackedVocabulary, packVocabulary, Unigram } from './unigram.ts';

/** Raise it with any change to `Definition`. */
const DEFINITION_VERSION = 1;

/** What we use of a tokenizer. The library's own type would reach our declarations, and fails under `nodenext`. */
export interface Tokenizer {
  encode(text: string, options?: { add_special_tokens: boolean }): { ids: number[] };
  token_to_id(token: string): number | undefined;
}

/** A tokenizer.json, with a SentencePiece vocabulary taken out and packed. */
interface Definition {
  settings: object;
  vocabulary?: PackedVocabulary;
}

/** The library normalizes a text and finds its words and special tokens, whichever vocabulary splits them. */
export async function loadTokenizer(file: string): Promise<Tokenizer> {
  const { settings, vocabulary } = await preparedDefinition(file);
  const tokenizer = new LibraryTokenizer(settings, {});
  const { model } = tokenizer;
  if (!vocabulary || !model) return tokenizer;
  const unigram = new Unigram(vocabulary);
  const specialIds = new Map<string, number>(model.tokens_to_ids);
  model.tokens_to_ids.get = (piece: string): number | undefined => specialIds.get(piece) ?? unigram.idOf(piece);
  model.encode = (words: string[]): string[] => words.flatMap((word) => unigram.split(word));
  return tokenizer;
}

async function preparedDefinition(file: string): Promise<Definition> {
  const content = await readFile(file).catch((error) => Promise.reject(fileError(error, file)));
  const checksum = createHash('sha256').update(content).digest('hex');
  // An older V8 cannot read what a newer one has serialized.
  const recipe = ['tokenizer', DEFINITION_VERSION, process.versions.v8, checksum];
  return deserialize(await prepared(recipe, async () => new Int8Array(serialize(packed(await readJson(file))))));
}

function packed(settings: { model?: { vocab?: unknown; unk_id?: number } }): Definition {
  const { vocab, unk_id: unknownId } = settings.model ?? {};
  if (!Array.isArray(vocab) || typeof unknownId !== 'number') return { settings };
  return {
    settings: { ...settings, model: { ...settings.model, vocab: vocab.slice(0, unknownId + 1) } },
    vocabulary: packVocabulary(vocab, unknownId),
  };
}
