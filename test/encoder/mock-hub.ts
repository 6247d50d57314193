import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { type AddressInfo, connect, createServer as createSocketServer } from 'node:net';
import { onTestFinished } from 'vitest';

export const COMMIT = 'c0'.repeat(20);

export const CONFIG = {
  model_type: 'bert',
  hidden_size: 8,
  intermediate_size: 8,
  num_attention_heads: 1,
  num_hidden_layers: 1,
  max_position_embeddings: 512,
  vocab_size: 8,
};

export const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');
const gitId = (bytes: Buffer) => createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');

export function safetensors(dtype = 'F32', seed = 1) {
  const values = Buffer.from(Uint32Array.from({ length: 100_000 }, (_, at) => at * 2654435761 * seed).buffer);
  const header = Buffer.from(JSON.stringify({ 'a.weight': { dtype, shape: [100_000], data_offsets: [0, 400_000] } }));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer), header, values]);
}

export const WEIGHTS = safetensors();

/** A server on the loopback interface that lasts for one test. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return { server, close, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Takes over a request for the bulk of the weights. `rest` is what a sound server would send. */
type Mishap = (response: ServerResponse, rest: Buffer) => void;

/** Answers for any model as the hub does: settings from the hub itself, and weights from a second host. */
export async function mockHub(changes: Record<string, Buffer | string | undefined> = {}) {
  const files: typeof changes = {
    'config.json': JSON.stringify(CONFIG),
    'tokenizer.json': '{}',
    'model.safetensors': WEIGHTS,
    ...changes,
  };
  const state = {
    requests: [] as IncomingMessage[],
    storeRequests: [] as IncomingMessage[],
    /** Where each request for the bulk of the weights started. */
    starts: [] as number[],
    mishaps: [] as Mishap[],
    /** Statuses with which the hub answers its next requests. */
    statuses: [] as number[],
    /** Sent with those statuses. */
    statusHeaders: {} as Record<string, string>,
    refusesTokens: false,
    knowsRanges: true,
    statedSize: undefined as number | undefined,
  };
  const store = await serve((request, response) => {
    state.storeRequests.push(request);
    const bytes = Buffer.from(files[request.url?.slice(1) ?? ''] ?? '');
    const [, first = 0, last] = request.headers.range?.match(/bytes=(\d+)-(\d*)/) ?? [];
    const isPartial = state.knowsRanges && request.headers.range;
    const rest = isPartial ? bytes.subarray(Number(first), last ? Number(last) + 1 : undefined) : bytes;
    response.writeHead(isPartial ? 206 : 200, { 'content-length': rest.length });
    if (!last) state.starts.push(Number(first));
    const mishap = last ? undefined : state.mishaps.shift();
    if (mishap) mishap(response, rest);
    else response.end(rest);
  });
  const hub = await serve((request, response) => {
    state.requests.push(request);
    const name = request.url?.match(/\/resolve\/[^/]+\/(.*)/)?.[1] ?? '';
    if (state.refusesTokens && request.headers.authorization) return response.writeHead(401).end();
    const status = state.statuses.shift() ?? (files[name] === undefined ? 404 : undefined);
    if (status) return response.writeHead(status, state.statusHeaders).end();
    const bytes = Buffer.from(files[name] ?? '');
    response.setHeader('x-repo-commit', COMMIT);
    if (name.endsWith('.json')) {
      return response.writeHead(200, { etag: `"${gitId(bytes)}"`, 'content-length': bytes.length }).end(bytes);
    }
    const described = { 'x-linked-etag': `"${sha256(bytes)}"`, 'x-linked-size': state.statedSize ?? bytes.length };
    return response.writeHead(302, { ...described, location: `${store.url}/${name}` }).end();
  });
  return Object.assign(state, { url: hub.url, close: hub.close });
}

/** A SOCKS5 proxy that notes the names it is asked for, and finds each of them on the loopback interface. */
export async function socksProxy() {
  const names: string[] = [];
  const server = createSocketServer(async (client) => {
    client.on('error', () => {});
    await once(client, 'data');
    client.write(Buffer.of(5, 0));
    const [request] = await once(client, 'data');
    names.push(request.subarray(5, -2).toString());
    const upstream = connect(request.readUInt16BE(request.length - 2), '127.0.0.1').on('error', () => client.destroy());
    client.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { names, address: `127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export const breakAfter =
  (bytes: number): Mishap =>
  (response, rest) =>
    response.write(rest.subarray(0, bytes), () => response.socket?.end());

export const stallAfter =
  (bytes: number): Mishap =>
  (response, rest) =>
    response.write(rest.subarray(0, bytes));
