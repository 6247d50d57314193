import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { scanCacheDir } from '@huggingface/hub';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DEFAULT_ENCODER, findModel } from '../../src/encoder/model-files.ts';
import { SILENT } from '../../src/support/reporter.ts';
import { BIN, ROOT } from '../support/environment.ts';
import { recorder, scratch } from '../support/run.ts';
import {
  breakAfter,
  COMMIT,
  CONFIG,
  mockHub,
  safetensors,
  serve,
  sha256,
  socksProxy,
  stallAfter,
  WEIGHTS,
} from './mock-hub.ts';

// Waits are noted, and cut short.
const sleep = vi.hoisted(() => vi.fn((_ms: number) => new Promise((done) => setTimeout(done, 5))));
vi.mock('node:timers/promises', () => ({ setTimeout: sleep }));

const MODEL = 'own/model';
let home: string;

beforeEach(() => {
  home = scratch('cache');
  sleep.mockClear();
  const inherited = Object.keys(process.env).filter((name) => /^(HF_|HUGGING|TRANSFORMERS)|_proxy$/i.test(name));
  for (const name of inherited) vi.stubEnv(name, undefined);
  vi.stubEnv('XDG_CACHE_HOME', home);
});
afterEach(() => void vi.unstubAllEnvs());

async function useHub(...changes: Parameters<typeof mockHub>) {
  const hub = await mockHub(...changes);
  vi.stubEnv('HF_ENDPOINT', hub.url);
  return hub;
}

const find = (model = MODEL) => findModel(model, SILENT);
const part = () => join(home, `huggingface/hub/models--own--model/blobs/${sha256(WEIGHTS)}.antecede.incomplete`);
const expectWhole = ({ weights }: { weights: string }) => expect(sha256(readFileSync(weights))).toBe(sha256(WEIGHTS));

function leavePart(bytes: Buffer) {
  mkdirSync(dirname(part()), { recursive: true });
  writeFileSync(part(), bytes);
}

describe('the cache', () => {
  it("is filled as the hub's own library reads it, and then spares the network", async () => {
    const hub = await useHub();
    vi.stubEnv('HF_HOME', join(home, 'chosen'));
    const reporter = recorder();
    const found = await findModel(MODEL, reporter);
    expectWhole(found);
    expect(reporter.infos).toEqual([expect.stringMatching(/^downloading own\/model \(400\.1 kB\) to .*chosen/)]);
    const { repos, warnings } = await scanCacheDir(join(home, 'chosen/hub'));
    expect(warnings.filter(({ message }) => !message.includes('.locks'))).toEqual([]);
    expect(repos).toMatchObject([{ id: { name: MODEL }, filesCount: 3, revisions: [{ commitOid: COMMIT }] }]);
    hub.close();
    expect(await find()).toEqual(found);
    expect(await find(`${MODEL}@${COMMIT}`)).toEqual(found);
  });

  it('holds a model whose copy has the same identity, unless its weights change', async () => {
    await useHub();
    const { folder, identity } = await find();
    const copy = dirname(scratch('copy'));
    for (const name of ['config.json', 'tokenizer.json', 'model.safetensors']) {
      writeFileSync(join(copy, name), readFileSync(join(folder, name)));
    }
    expect(await find(copy)).toMatchObject({ folder: copy, identity });
    writeFileSync(join(copy, 'model.safetensors'), safetensors('F32', 3));
    expect((await find(copy)).identity).not.toBe(identity);
  });

  it('is all that HF_HUB_OFFLINE allows', async () => {
    const hub = await useHub();
    const found = await find();
    hub.requests.length = 0;
    vi.stubEnv('HF_HUB_OFFLINE', 'True');
    expect(await find()).toEqual(found);
    await expect(find('own/other')).rejects.toThrow(/own\/other is not in this cache.*HF_HUB_OFFLINE/);
    expect(hub.requests).toEqual([]);
  });

  it.each([
    ['cut short', WEIGHTS.subarray(0, 1000)],
    ['altered', Buffer.from(WEIGHTS).fill(7, 200_000, 200_001)],
  ])('gets a file anew that was %s', async (_, damaged) => {
    await useHub();
    writeFileSync((await find()).weights, damaged);
    vi.stubEnv('HF_HUB_OFFLINE', '1');
    await expect(find()).rejects.toThrow(/model.safetensors: the file is damaged/);
    vi.stubEnv('HF_HUB_OFFLINE', '0');
    const reporter = recorder();
    expectWhole(await findModel(MODEL, reporter));
    expect(reporter.warnings).toEqual([expect.stringContaining('model.safetensors is damaged')]);
  });

  it.runIf(existsSync('/dev/full'))('says when the disk fills up', async () => {
    await useHub();
    mkdirSync(dirname(part()), { recursive: true });
    symlinkSync('/dev/full', part());
    await expect(find()).rejects.toMatchObject({
      message: expect.stringContaining('the disk is full'),
      hint: expect.stringContaining('HF_HOME'),
    });
  });

  it('refuses a model that will not fit', async () => {
    const hub = await useHub();
    hub.statedSize = 1e15;
    await expect(find()).rejects.toThrow(/needs 1000000\.0 GB, and the disk has/);
    expect(hub.starts).toEqual([]);
  });

  it('names the variable that moves it, if it cannot be written', async () => {
    await useHub();
    vi.stubEnv('HF_HOME', scratch('a-file', ''));
    await expect(find()).rejects.toMatchObject({ code: 'FILE_ACCESS', hint: expect.stringContaining('HF_HOME') });
  });
});

describe('a download', () => {
  it.each([true, false])('goes on where the connection broke (ranges: %s)', async (knowsRanges) => {
    const hub = await useHub();
    Object.assign(hub, { knowsRanges, mishaps: [breakAfter(1000)], statuses: [503] });
    expectWhole(await find());
    expect(hub.starts).toEqual([0, 1000]);
  });

  it('goes on when the server falls silent', async () => {
    const hub = await useHub();
    vi.stubEnv('HF_HUB_DOWNLOAD_TIMEOUT', '0.5');
    hub.mishaps = [stallAfter(1000)];
    expectWhole(await find());
    expect(hub.starts).toEqual([0, 1000]);
  });

  it('starts again if what an earlier run left is wrong', async () => {
    const hub = await useHub();
    leavePart(Buffer.alloc(1000));
    expectWhole(await find());
    expect(hub.starts).toEqual([1000, 0]);
  });

  it('with a wrong checksum is never used', async () => {
    const hub = await useHub();
    hub.mishaps = [(response, rest) => response.end(Buffer.from(rest).fill(7, 5000, 5001))];
    await expect(find()).rejects.toThrow(/model.safetensors has a wrong checksum/);
    expectWhole(await find());
  });

  it('of the default encoder asks for the pinned commit, and takes no other files', async () => {
    const hub = await useHub();
    await expect(find(DEFAULT_ENCODER)).rejects.toThrow(/another config.json .* than the pinned one/);
    expect(hub.requests[0].url).toContain('/resolve/e73636d4f797dec63c3081bb6ed5c7b0bb3f2089/');
  });

  it.each(['GET HEAD', 'GET'])('works from a plain web server that knows %s', async (methods) => {
    const files: Record<string, string> = { 'config.json': JSON.stringify(CONFIG), 'tokenizer.json': '{}' };
    files['onnx/model.onnx'] = 'a graph';
    const mirror = await serve(({ url = '', method = '' }, response) => {
      const content = files[url.replace('/hub/own/model/resolve/main/', '')];
      if (methods.includes(method)) response.writeHead(content ? 200 : 404).end(content);
      else response.writeHead(501).end();
    });
    vi.stubEnv('HF_ENDPOINT', `${mirror.url}/hub/`);
    const found = await find();
    expect(readFileSync(found.weights, 'utf8')).toBe('a graph');
    mirror.close();
    expect(await find()).toEqual(found);
  });

  it('shows the saved token to the hub, and to no other host', async () => {
    const hub = await useHub();
    cpSync(scratch('token', 'hf_made_up\n'), join(home, 'huggingface/token'));
    await find();
    const shown = (requests: typeof hub.requests) => new Set(requests.map(({ headers }) => headers.authorization));
    expect(shown(hub.requests)).toEqual(new Set(['Bearer hf_made_up']));
    expect(shown(hub.storeRequests)).toEqual(new Set([undefined]));
  });

  it('of a public model goes on without a token that has expired, and says so once', async () => {
    const [hub, reporter] = [await useHub(), recorder()];
    hub.refusesTokens = true;
    vi.stubEnv('HF_TOKEN', 'hf_made_up');
    expectWhole(await findModel(MODEL, reporter));
    expect(reporter.warnings).toEqual([expect.stringContaining('refuses your token')]);
  });

  it.each([
    [{ ratelimit: '"resolvers";r=0;t=280', 'retry-after': '3' }, 281_000],
    [{ ratelimit: '"resolvers";r=12;t=280', 'retry-after': '3' }, 4000],
    [{ ratelimit: 'soon' }, 250],
  ])('waits as long as %j asks', async (statusHeaders, ms) => {
    Object.assign(await useHub(), { statuses: [429], statusHeaders });
    const reporter = recorder();
    expectWhole(await findModel(MODEL, reporter));
    expect(sleep.mock.calls).toEqual([[ms]]);
    expect(reporter.warnings).toEqual(ms > 250 ? [expect.stringContaining(`again in ${ms / 1000} s`)] : []);
  });

  it.each([
    [3600, 1],
    [1, 6],
  ])('names a rate limit of %i s that is met %i times', async (seconds, times) => {
    const statusHeaders = { ratelimit: `"resolvers";r=0;t=${seconds}` };
    Object.assign(await useHub(), { statuses: new Array(times).fill(429), statusHeaders });
    await expect(find()).rejects.toMatchObject({
      message: expect.stringContaining('rate limit'),
      hint: `try again in ${seconds + 1} s, or set HF_TOKEN for a higher limit`,
    });
  });

  it("goes through a socks5h proxy, and leaves the hub's name to it", async () => {
    const [hub, proxy] = [await mockHub(), await socksProxy()];
    vi.stubEnv('HF_ENDPOINT', hub.url.replace('127.0.0.1', 'localhost'));
    vi.stubEnv('ALL_PROXY', `socks5h://${proxy.address}`);
    expectWhole(await find());
    expect(proxy.names).toContain('localhost');
  });

  it.each(['is down', 'speaks HTTP'])('fails plainly if the SOCKS proxy %s', async (state) => {
    const [, proxy] = [await useHub(), await serve(() => {})];
    if (state === 'is down') proxy.close();
    vi.stubEnv('ALL_PROXY', proxy.url.replace('http', 'socks5h'));
    await expect(find()).rejects.toMatchObject({ code: 'MISSING_DEPENDENCY', hint: expect.stringContaining('PROXY') });
  });

  it.each(['socks4://', 'http://me:100%@'])('refuses a proxy that starts with %s', async (start) => {
    vi.stubEnv('ALL_PROXY', (await useHub()).url.replace('http://', start));
    await expect(find()).rejects.toThrow('ALL_PROXY is not the address of an HTTP or SOCKS5 proxy');
  });

  it('goes through the proxy, unless NO_PROXY exempts the hub', async () => {
    const hub = await useHub();
    let passed = 0;
    const proxy = await serve(({ url = '', method, headers }, response) => {
      passed++;
      request(url, { method, headers }, (answer) => {
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
      }).end();
    });
    vi.stubEnv('http_proxy', proxy.url.replace('http://', ''));
    expectWhole(await find());
    expect(passed).toBe(hub.requests.length + hub.storeRequests.length);
    passed = 0;
    vi.stubEnv('NO_PROXY', '127.0.0.1');
    expectWhole(await find('own/other'));
    expect(passed).toBe(0);
  });

  it('asks HTTPS_PROXY for a tunnel, once if it refuses', async () => {
    const [proxy, hub] = [await serve(() => {}), await mockHub()];
    const asked: unknown[] = [];
    proxy.server.on('connect', ({ url }, socket) => {
      asked.push(`http://${url}`);
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    });
    vi.stubEnv('HTTPS_PROXY', proxy.url);
    vi.stubEnv('HF_ENDPOINT', hub.url.replace('http', 'https'));
    await expect(find()).rejects.toThrow(/cannot download .*407/);
    expect(asked).toEqual([hub.url]);
  });

  it('names the ways out when there is no network, and leaves nothing behind', async () => {
    (await useHub()).close();
    await expect(find()).rejects.toMatchObject({ code: 'MISSING_DEPENDENCY', hint: expect.stringContaining('PROXY') });
    expect(existsSync(home)).toBe(false);
  });
});

describe('a model that cannot run', () => {
  const onnx = { 'model.safetensors': undefined, 'model.onnx': 'a graph' };
  it.each([
    [{ 'model.safetensors': safetensors('F16') }, /stored as F16/],
    [{ 'model.safetensors': '<html>Log in to use this network</html>' }, /not a safetensors file/],
    [{ 'config.json': '{"model_type": "distilbert", "dim": 768}' }, /of the type distilbert/],
    [{ 'config.json': JSON.stringify({ ...CONFIG, hidden_act: 'relu' }) }, /activation relu/],
    [{ ...onnx, 'model.onnx_data': 'weights' }, /further file, model.onnx_data/],
    [{ 'tokenizer.json': undefined }, /offers no tokenizer.json/],
    [{ 'model.safetensors': undefined }, /offers no model.safetensors/],
    [{ 'config.json': undefined }, /is no folder, and the hub offers no config.json/],
  ])('is refused before its weights are fetched: %#', async (files, message) => {
    const hub = await useHub(files);
    await expect(find()).rejects.toThrow(message);
    expect(hub.starts).toEqual([]);
  });

  it('in a folder is told what it lacks', async () => {
    const config = scratch('config.json', '{}');
    await expect(find(dirname(config))).rejects.toThrow(/has no tokenizer.json/);
    await expect(find(config)).rejects.toThrow(/not a folder/);
  });
});

describe('another process', () => {
  function startDownload() {
    const sides = ['train.en.txt', 'train.de.txt'].map((name) => join(ROOT, 'examples', name));
    const child = spawn(process.execPath, [BIN, 'align', ...sides, '--aligner', 'neural', '--aligner-model', MODEL]);
    return { child, stderr: text(child.stderr) };
  }
  const partGrows = () => vi.waitFor(() => expect(statSync(part()).size).toBe(1000), { timeout: 120_000 });

  it('that gets Ctrl-C says so, and its bytes are kept', async () => {
    const hub = await useHub();
    hub.mishaps = [stallAfter(1000)];
    const { child, stderr } = startDownload();
    await partGrows();
    child.kill('SIGINT');
    expect(await stderr).toMatch(/interrupted; the next run goes on/);
    const reporter = recorder();
    expectWhole(await findModel(MODEL, reporter));
    expect(reporter.infos).toEqual([expect.stringContaining('the last 399.1 kB of 400.1 kB')]);
    expect(hub.starts).toEqual([0, 1000]);
  });

  it('that is downloading is waited for, and the weights travel once', async () => {
    const hub = await useHub();
    let finish = () => {};
    hub.mishaps = [
      (response, rest) => {
        response.write(rest.subarray(0, 1000));
        finish = () => response.end(rest.subarray(1000));
      },
    ];
    const { child } = startDownload();
    const exit = once(child, 'exit');
    await partGrows();
    const info = vi.fn(() => finish());
    expectWhole(await findModel(MODEL, { ...SILENT, info }));
    expect(info.mock.calls).toEqual([[expect.stringContaining('waiting for another process')]]);
    expect(hub.starts).toEqual([0]);
    await exit;
  });
});
