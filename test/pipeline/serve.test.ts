import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { load } from '../../src/index.ts';
import { routes } from '../../src/serve/routes.ts';
import { type Service, serve } from '../../src/serve/server.ts';
import { LIMITS } from '../../src/support/limits.ts';
import { SILENT } from '../../src/support/reporter.ts';
import { BIN, noPython, PYTHON } from '../support/environment.ts';
import { recorder } from '../support/run.ts';

const MILL = 'Greta Holm bought a mill. She repaired its roof.';
const JSON_TYPE = { 'content-type': 'application/json' };
const reporter = recorder();
let service: Service;

beforeAll(async () => {
  service = await serve({ port: 0, resolver: 'rules', threads: 1, reporter });
});
afterAll(() => service.close());

/** Unlike `fetch`, it may set any header. */
async function send(path, body, headers: Record<string, string> = JSON_TYPE, method = 'POST') {
  const sent = request(`${service.url}${path}`, { method, headers, agent: false });
  sent.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  const [response] = await once(sent, 'response');
  sent.on('error', () => {});
  return { status: response.statusCode, ...JSON.parse(Buffer.concat(await response.toArray()).toString()) };
}

it('answers as the library does, on this machine only, and logs nothing of a call', async () => {
  expect(service.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const antecede = await load({ resolver: 'rules' });
  const [source, target] = ['en', 'de'].map((code) => readFileSync(`examples/train.${code}.txt`, 'utf8'));
  expect(await send('/resolve', { text: [{ text: MILL }], lang: 'en' })).toEqual({
    status: 200,
    ...(await antecede.resolve([MILL], { lang: 'en' })),
  });
  expect(await send('/project', { source, target })).toEqual({
    status: 200,
    ...(await antecede.project(source, target)),
  });
  const lamp = { source: 'We have a lamp. It is too bright.', target: 'Wir haben eine Lampe. Er ist zu hell.' };
  const checked = await antecede.check(lamp.source, lamp.target, { targetLang: 'de' });
  expect(checked.findings).toMatchObject([{ check: 'pronoun', text: 'Er' }]);
  expect(await send('/check', { ...lamp, targetLang: 'de' })).toEqual({ status: 200, ...checked });
  expect([...reporter.infos, ...reporter.warnings]).toEqual([]);
  await antecede.close();
});

it.each([
  ['broken JSON', 400, 'BAD_FORMAT', ['/resolve', '{"text": ']],
  ['Latin-1', 400, 'BAD_FORMAT', ['/resolve', Buffer.from('{"text": "Zoë"}', 'latin1')]],
  ['a list', 400, 'BAD_CALL', ['/resolve', [MILL]]],
  ['no text', 400, 'BAD_CALL', ['/resolve', {}]],
  ['an option that names a file', 400, 'BAD_CALL', ['/project', { source: MILL, target: MILL, alignment: 'links' }]],
  ['an empty translation', 400, 'MISMATCH', ['/project', { source: MILL, target: '' }]],
  ['too long a text', 413, 'LIMIT', ['/resolve', '', { ...JSON_TYPE, 'content-length': `${LIMITS.requestBytes + 1}` }]],
  ['another path', 404, 'BAD_CALL', ['/parse', {}]],
  ['GET', 405, 'BAD_CALL', ['/resolve', '', {}, 'GET']],
  ['a form', 415, 'BAD_CALL', ['/resolve', { text: MILL }, { 'content-type': 'text/plain' }]],
  ['a page', 403, 'BAD_CALL', ['/resolve', { text: MILL }, { ...JSON_TYPE, origin: 'https://page.example' }]],
  [
    'another host name',
    403,
    'BAD_CALL',
    ['/resolve', { text: MILL }, { ...JSON_TYPE, host: 'localhost.page.example' }],
  ],
])('refuses %s with a code and a hint', async (_, status, code, call) => {
  expect(await send(...call)).toEqual({
    status,
    error: { code, message: expect.any(String), hint: expect.any(String) },
  });
});

it('refuses requests past its queue, and takes them again when that is done', async () => {
  let finish = () => {};
  const answer = new Promise((done) => {
    finish = () => done({});
  });
  const app = routes({ resolve: () => answer }, { isLocal: false, reporter: SILENT });
  const post = async () => (await app.request('/resolve', { method: 'POST', headers: JSON_TYPE, body: '{}' })).status;
  const waiting = Array.from({ length: LIMITS.openRequests }, post);
  expect(await post()).toBe(503);
  finish();
  expect(new Set([...(await Promise.all(waiting)), await post()])).toEqual(new Set([200]));
});

it('names a port that is in use', async () => {
  const port = Number(new URL(service.url).port);
  await expect(serve({ port, resolver: 'rules' })).rejects.toThrow(`port ${port} of 127.0.0.1: it is in use`);
});

it.skipIf(noPython)("serves the manual's Python client", async () => {
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--resolver', 'rules']);
  onTestFinished(() => void server.kill());
  const [url] = String(await once(server.stdout, 'data')).match(/http\S+/) ?? [''];
  const [, client] = readFileSync('docs/library.md', 'utf8').match(/^```python\n(.*?)^```$/ms) ?? [];
  expect(client.trim().split('\n')).toHaveLength(5);
  const { stdout } = await promisify(execFile)(PYTHON, ['-c', client.replace('http://127.0.0.1:8765', url)], {
    env: { ...process.env, no_proxy: '127.0.0.1' },
  });
  expect(stdout).toMatch(/^Greta Holm bought a mill. Greta Holm repaired/);
});
