import { createRequire } from 'node:module';
import type * as Onnx from 'onnxruntime-common';
import { AntecedeError } from '../support/errors.ts';

export type Runtime = Pick<typeof Onnx, 'InferenceSession' | 'Tensor'>;

const PACKAGE = 'onnxruntime-node';
const FATAL_ONLY = 4;

export function loadRuntime(): Runtime {
  try {
    return createRequire(import.meta.url)(PACKAGE);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const state = code === 'MODULE_NOT_FOUND' ? 'is not installed' : `does not load: ${message.split('\n')[0]}`;
    throw new AntecedeError('MISSING_DEPENDENCY', `the neural aligner needs the package ${PACKAGE}, which ${state}`, {
      hint: `run \`ONNXRUNTIME_NODE_INSTALL=skip npm install ${PACKAGE}\` where antecede is installed (add -g if that is global)`,
    });
  }
}

export function sessionOptions(threads: number): Onnx.InferenceSession.SessionOptions {
  return {
    intraOpNumThreads: threads,
    logSeverityLevel: FATAL_ONLY,
    // Threads that spin while they wait would take the cores from the rest of the work.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  };
}
