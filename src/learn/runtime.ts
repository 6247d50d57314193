import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type * as Onnx from 'onnxruntime-common';
import { AntecedeError } from '../support/errors.ts';
import { stopTelemetry } from './telemetry.ts';

export type Runtime = Pick<typeof Onnx, 'InferenceSession' | 'Tensor' | 'env'> & {
  listSupportedBackends(): { name: string; bundled: boolean }[];
};

const PACKAGE = 'onnxruntime-node';
const LAST_FOR_INTEL_MACS = '1.23.2';
const DEFAULT_DEVICE = 'cpu';
const FATAL_ONLY = 4;
/** The name by which a graph knows the data that is handed over beside it. */
export const EXTERNAL_DATA = 'weights.bin';

const require = createRequire(import.meta.url);

/** Loads ONNX Runtime. A device that it does not know is refused here, before any model is downloaded. */
export function loadRuntime(device: string = DEFAULT_DEVICE): Runtime {
  // A failure is reported by the first session, before which the runtime records nothing.
  stopTelemetry().catch(() => {});
  const runtime = loadPackage();
  // Otherwise the library prints its own copy of each error.
  runtime.env.logLevel = 'fatal';
  const devices = runtime.listSupportedBackends().map(({ name }) => name);
  if (devices.includes(device.toLowerCase())) return runtime;
  throw new AntecedeError('BAD_CALL', `ONNX Runtime has no device ${device} on this system`, {
    hint: `give { device } one of ${devices.join(', ')}`,
  });
}

function sessionOptions(threads: number, device: string = DEFAULT_DEVICE): Onnx.InferenceSession.SessionOptions {
  return {
    executionProviders: [device.toLowerCase()],
    intraOpNumThreads: threads,
    logSeverityLevel: FATAL_ONLY,
    // Threads that spin while they wait would take the cores from the rest of the work.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  };
}

/** Opens a model, given as bytes or a path. Whether a GPU and its libraries are there shows only now. */
export async function createSession(
  runtime: Runtime,
  model: Uint8Array | string,
  threads: number,
  device: string = DEFAULT_DEVICE,
  externalData?: Int8Array,
): Promise<Onnx.InferenceSession> {
  await stopTelemetry();
  const options = sessionOptions(threads, device);
  if (externalData) {
    const { buffer, byteOffset, length } = externalData;
    options.externalData = [{ path: EXTERNAL_DATA, data: new Uint8Array(buffer, byteOffset, length) }];
  }
  try {
    // One call for each overload.
    return await (typeof model === 'string'
      ? runtime.InferenceSession.create(model, options)
      : runtime.InferenceSession.create(model, options));
  } catch (error) {
    const name = device.toLowerCase();
    if (name === DEFAULT_DEVICE) throw error;
    const isBundled = runtime.listSupportedBackends().some((backend) => backend.name === name && backend.bundled);
    const remedy = isBundled
      ? 'check the driver of the GPU'
      : `install NVIDIA's CUDA and cuDNN, and run \`ONNXRUNTIME_NODE_INSTALL=cuda12 npm rebuild ${PACKAGE}${npmPlace()}\``;
    throw new AntecedeError('MISSING_DEPENDENCY', `the device ${name} cannot be used: ${lastSentence(error)}`, {
      hint: `leave out { device }, or ${remedy}`,
    });
  }
}

/** The runtime's messages open with places in its C++ source. */
function lastSentence(error: unknown): string {
  return (error as Error).message.trim().replace(/^.*(\. |_\w+: )/s, '');
}

function loadPackage(): Runtime {
  try {
    return require(PACKAGE);
  } catch (error) {
    const { code, message, requireStack = [] } = error as NodeJS.ErrnoException & { requireStack?: string[] };
    const fault = (state: string, hint: string): AntecedeError =>
      new AntecedeError('MISSING_DEPENDENCY', `the encoder needs the package ${PACKAGE}, which ${state}`, { hint });
    // The package holds its CPU libraries. Its script only fetches those for GPUs, and npm drops it if that fails.
    const install = (name: string): string => `run \`npm install ${name} --ignore-scripts${npmPlace()}\``;
    const { platform, arch } = process;
    if (platform === 'darwin' && arch === 'x64') {
      const state = `has no build for Intel Macs after version ${LAST_FOR_INTEL_MACS}`;
      const older = install(`${PACKAGE}@${LAST_FOR_INTEL_MACS}`);
      throw fault(state, `${older}; on Apple silicon, use the arm64 build of Node.js instead`);
    }
    if (!['linux', 'darwin', 'win32'].includes(platform) || !['x64', 'arm64'].includes(arch)) {
      throw fault(`has no build for ${platform} on ${arch}`, 'use Linux, macOS or Windows on x64 or arm64');
    }
    if (code === 'MODULE_NOT_FOUND' && !requireStack.some((file) => file.includes(PACKAGE)))
      throw fault('is not installed', install(PACKAGE));
    throw fault(
      `does not load: ${message.split('\n')[0]}`,
      'delete node_modules and install again; it needs glibc on Linux, and the Visual C++ runtime on Windows',
    );
  }
}

/** The flags that make npm act where Antecede is installed, from any folder. */
function npmPlace(): string {
  const root = dirname(require.resolve('antecede/package.json'));
  const owner = basename(dirname(root)) === 'node_modules' ? dirname(dirname(root)) : root;
  return existsSync(join(owner, 'package.json')) ? ` --prefix "${owner}"` : ' --global';
}
