import type * as Onnx from 'onnxruntime-common';
import { AntecedeError } from '../../support/errors.ts';

export type Runtime = Pick<typeof Onnx, 'InferenceSession' | 'Tensor'>;

// Not a literal in the import, so that neither the compiler nor a bundler needs the optional package.
const PACKAGE: string = 'onnxruntime-node';
const FATAL_ONLY = 4;

export async function loadRuntime(): Promise<Runtime> {
  try {
    return (await import(PACKAGE)).default;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const state = code === 'ERR_MODULE_NOT_FOUND' ? 'is not installed' : `does not load: ${message.split('\n')[0]}`;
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
