import { z } from 'zod';
import { type ArrayFileFormat, damagedFile, readArrayFile, writeArrayFile } from '../../support/arrays/array-file.ts';
import { AntecedeError } from '../../support/errors.ts';
import type { Weights } from './tape.ts';

export interface EncoderName {
  name: string;
  identity: string;
}

/** A corpus's conventions. */
export interface Scheme {
  name: string;
  /** Of the network's biases. */
  row: number;
  /** Those for which it is the default. The first scheme is that of all others. */
  languages: readonly string[];
  /** If it was learned from a program's annotation: the scheme whose rules made that, and still hold. */
  follows?: string;
}

/** What a resolver or a parser has learned. */
export interface Head {
  /** Of the file that it was read from, unless it has been trained since. Absent: the latest. */
  version?: number;
  encoder: EncoderName;
  /** One whose vectors a resolver reads as well. The name is that of the hub. */
  secondEncoder?: EncoderName;
  schemes?: readonly Scheme[];
  /** The languages in which a resolver has seen dropped subjects. */
  zeroLanguages?: readonly string[];
  /** Whether a resolver has seen the types of entities. */
  knowsReferents?: boolean;
  /** The width of the network's hidden layers. */
  width: number;
  /** Whether it also reads a parser's tags and trees. */
  readsTrees: boolean;
  /** The names of the files that it learned from, the earliest first. */
  data: readonly string[];
  weights: Weights;
}

export interface HeadKind {
  name: 'resolver' | 'parser';
  /** The names of the columns of its inputs and outputs. */
  features: readonly string[];
  /** Those of each earlier version of its format, from 1 on. */
  formerFeatures?: readonly (readonly string[])[];
}

const ENCODER_NAME = z.object({ name: z.string(), identity: z.string() });
const HEADER = z.object({
  encoder: ENCODER_NAME,
  secondEncoder: ENCODER_NAME.optional(),
  schemes: z
    .array(
      z.object({
        name: z.string(),
        row: z.int().nonnegative(),
        languages: z.array(z.string()),
        follows: z.string().optional(),
      }),
    )
    .optional(),
  knowsReferents: z.boolean().optional(),
  zeroLanguages: z.array(z.string()).optional(),
  width: z.int().positive(),
  readsTrees: z.boolean(),
  data: z.array(z.string()),
  features: z.array(z.string()),
  shapes: z.record(z.string(), z.array(z.int().positive())),
});

function formatOf({ name, formerFeatures = [] }: HeadKind): ArrayFileFormat {
  const remedy = `give a file that \`antecede train ${name}\` wrote, or make it again`;
  return { name: `antecede-${name}`, version: formerFeatures.length + 1, noun: `${name} model`, remedy };
}

/** A matrix keeps the first 16 bits of each float, rounded. */
export function writeHead(file: string, kind: HeadKind, { weights, version: _, ...head }: Head): Promise<void> {
  const shapes = Object.fromEntries([...weights].map(([name, { shape }]) => [name, shape]));
  const arrays = [...weights].map(([name, { shape, values }]) => [name, shape.length > 1 ? halved(values) : values]);
  const header = { ...head, features: kind.features, shapes };
  return writeArrayFile(file, formatOf(kind), { header, arrays: Object.fromEntries(arrays) });
}

export async function readHead(file: string, kind: HeadKind, encoder: EncoderName): Promise<Head> {
  const format = formatOf(kind);
  const { version, header, arrays } = await readArrayFile(file, format);
  const { data: stated } = HEADER.safeParse(header);
  if (!stated) throw damagedFile(file, format);
  const { features, shapes, ...head } = stated;
  if (head.encoder.identity !== encoder.identity) {
    const cause = `this ${format.noun} reads the encoder ${head.encoder.name}, and ${encoder.name} has other weights`;
    const hint = `give { encoder } the model that it was trained with, or make a ${kind.name} for this one with \`antecede train ${kind.name} --encoder\``;
    throw new AntecedeError('MISMATCH', cause, { file, hint });
  }
  if (features.join('\n') !== (kind.formerFeatures?.[version - 1] ?? kind.features).join('\n')) {
    const cause = `this ${format.noun} has other features than this release`;
    throw new AntecedeError('UNSUPPORTED', cause, { file, hint: format.remedy });
  }
  const weights: Weights = new Map();
  for (const [name, shape] of Object.entries(shapes)) {
    const stored = arrays[name];
    if (stored?.length !== shape.reduce((count, size) => count * size, 1)) throw damagedFile(file, format);
    weights.set(name, { shape, values: stored instanceof Uint16Array ? widened(stored) : Float32Array.from(stored) });
  }
  return { ...head, version, weights };
}

function halved(values: Float32Array): Uint16Array {
  return new Uint16Array(new Uint32Array(values.slice().buffer).map((bits) => (bits + 0x8000) >>> 16));
}

function widened(halves: Uint16Array): Float32Array {
  const bits = new Uint32Array(halves.length);
  for (let at = 0; at < bits.length; at++) bits[at] = halves[at] << 16;
  return new Float32Array(bits.buffer);
}
