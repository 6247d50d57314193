import { parentPort, workerData } from 'node:worker_threads';
import { type Reporter, SILENT } from '../../support/reporter.ts';
import { projectFiles } from '../project.ts';
import { PROGRESS_LABEL, type ShardResult, type ShardTask } from './threads.ts';

const { source, target, options, progress }: ShardTask = workerData;
const messages: ShardResult['messages'] = [];
const reporter: Reporter = {
  info: (text) => void messages.push(['info', text]),
  warn: (text) => void messages.push(['warn', text]),
  progress(label, total = 0) {
    if (label !== PROGRESS_LABEL) return SILENT.progress(label);
    Atomics.add(progress, 1, total);
    return { advance: (steps = 1) => void Atomics.add(progress, 0, steps), finish() {} };
  },
};
const result = await projectFiles(source, target, { ...options, reporter }, { resolveSource: false });
parentPort?.postMessage({ result, messages } satisfies ShardResult);
