import type { InferenceSession } from 'onnxruntime-common';
import { createSession, type Runtime } from '../learn/runtime.ts';
import { AntecedeError } from '../support/errors.ts';
import type { ModelConfig } from './config.ts';
import type { Layout } from './layout.ts';
import type { ModelFiles } from './model-files.ts';

/** A model's files, and how to run them. */
export interface Model {
  runtime: Runtime;
  files: ModelFiles;
  config: ModelConfig;
  layout: Layout;
  threads: number;
  device?: string;
}

export interface Network {
  /** A vector in the model's layout for each piece of a sequence. */
  run(ids: readonly number[]): Promise<Float32Array>;
  /** The logits of some pieces at a position. Absent where the model has no language-model head. */
  predict?(ids: readonly number[], position: number, pieces: readonly number[]): Promise<number[]>;
  close(): Promise<void>;
}

export function openSession(
  model: Model,
  graph: Uint8Array | string,
  externalData?: Int8Array,
): Promise<InferenceSession> {
  return guarded(model.files.weights, createSession(model.runtime, graph, model.threads, model.device, externalData));
}

export function guarded<Result>(file: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error: Error) => {
    if (error instanceof AntecedeError) throw error;
    throw new AntecedeError('BAD_FORMAT', `ONNX Runtime cannot run the model: ${error.message.trim()}`, {
      file,
      hint: 'download or export the model again, or update onnxruntime-node',
    });
  });
}
