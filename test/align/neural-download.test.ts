import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { findModel } from '../../src/encoder/model-files.ts';
import { SILENT } from '../../src/support/reporter.ts';
import { scratch } from '../support/run.ts';

const cache = scratch('cache');
let requests = 0;
const hub = createServer(({ url = '' }, response) => {
  requests++;
  if (url === '/own/broken/resolve/main/model.safetensors') {
    response.writeHead(200, { 'content-length': 100 }).write('part', () => response.destroy());
  } else if (url.startsWith('/own/') && /(json|onnx\/model.onnx)$/.test(url)) response.end(url);
  else response.writeHead(404).end();
});

beforeAll(async () => {
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(hub.address() as AddressInfo).port}`);
  vi.stubEnv('HF_TOKEN', '');
  vi.stubEnv('XDG_CACHE_HOME', cache);
});
afterAll(() => {
  vi.unstubAllEnvs();
  hub.close();
});

test('two downloads at once agree, and a later use asks the hub nothing', async () => {
  const [first, second] = await Promise.all([findModel('own/model', SILENT), findModel('own/model', SILENT)]);
  expect(second).toEqual(first);
  expect(readFileSync(first.weights, 'utf8')).toBe('/own/model/resolve/main/onnx/model.onnx');
  const asked = requests;
  expect(await findModel('own/model', SILENT)).toEqual(first);
  expect(requests).toBe(asked);
});

test('a broken download and an unknown name are reported, and leave nothing behind', async () => {
  await expect(findModel('own/broken', SILENT)).rejects.toThrow(/cannot download .*model.safetensors/);
  await expect(findModel('other/model', SILENT)).rejects.toThrow(/the hub offers no config.json/);
  expect(readdirSync(`${cache}/antecede/models`).filter((name) => name !== 'own--model')).toEqual([]);
});

test('a folder must hold a whole model', async () => {
  const config = scratch('config.json', '{}');
  await expect(findModel(dirname(config), SILENT)).rejects.toThrow(/has no tokenizer.json/);
  await expect(findModel(config, SILENT)).rejects.toThrow(/not a folder/);
});
