import { setTimeout as sleep } from 'node:timers/promises';
import { type Dispatcher, EnvHttpProxyAgent, request } from 'undici';
import { AntecedeError } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import { CHECKSUM } from './checksum.ts';
import { endpoint, proxyFor, timeout, token } from './settings.ts';

const CONNECT_TIMEOUT_MS = 5000;
const RETRY_WAITS_MS = [250, 500, 1000, 2000, 4000];
/** Twice the window of the hub's rate limits. */
const LONGEST_WAIT_MS = 600_000;
const MOST_REDIRECTS = 10;
/** The hub answers 401 for a model that does not exist, so as not to reveal private ones. */
const ABSENT_STATUSES = [401, 403, 404];
const GET_ONLY_STATUSES = [403, 405, 501];
const DROPPED_CODES = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];

/** What the hub says of a file. A mirror that is a plain web server says only the size, or nothing. */
export interface RemoteFile {
  name: string;
  revision: string;
  size?: number;
  checksum?: string;
}

interface Answer extends Dispatcher.ResponseData {
  /** The headers of the redirects too: a large file is described by the hub, and served from elsewhere. */
  header(name: string): string | undefined;
}

class StatusError extends Error {
  constructor(
    readonly status: number,
    readonly retryAfterMs = 0,
  ) {
    super(`the server answers with status ${status}`);
  }
}

function proxyAgent(): Dispatcher {
  const [httpProxy, httpsProxy] = [proxyFor('http'), proxyFor('https')];
  const connect = { timeout: CONNECT_TIMEOUT_MS };
  // Given any `proxyTls`, undici would speak TLS to a SOCKS proxy.
  const proxyTls = [httpProxy, httpsProxy].some((address) => /^socks/i.test(address)) ? undefined : connect;
  return new EnvHttpProxyAgent({ httpProxy, httpsProxy, proxyTunnel: false, connect, proxyTls });
}

/** How long a busy server asks us to wait. As in the hub's Python client, a second is added against rounding. */
function statedWaitMs({ statusCode, headers }: Dispatcher.ResponseData): number {
  const reset = statusCode === 429 ? `${headers.ratelimit}`.match(/;\s*r\s*=\s*0\s*;\s*t\s*=\s*(\d+)/)?.[1] : undefined;
  const stated = `${reset ?? headers['retry-after']}`;
  const ms = /^\d+$/.test(stated) ? Number(stated) * 1000 : Date.parse(stated) - Date.now();
  return ms >= 0 ? ms + 1000 : 0;
}

/** Reads one model's files from the hub. The hub's own JavaScript client can neither resume nor use a plain mirror. */
export class HubClient {
  private readonly endpoint = endpoint();
  private token = token();
  private readonly dispatcher = proxyAgent();
  private hasAnswered = false;

  constructor(
    private readonly model: string,
    private readonly reporter: Reporter,
  ) {}

  /** Undefined if the hub has no such file for us. The result names the commit that `revision` stands for. */
  async describe(name: string, revision: string): Promise<RemoteFile | undefined> {
    const url = this.urlOf({ name, revision });
    for (let failures = 0; ; failures++) {
      try {
        const { header, headers } = await this.headersOf(url);
        const commit = header('x-repo-commit')?.match(/^[0-9a-f]{40}$/)?.[0];
        const tag = (header('x-linked-etag') ?? header('etag') ?? '').replace(/^W\/|"/g, '');
        return {
          name,
          revision: commit ?? revision,
          size: Number(header('x-linked-size') ?? headers['content-length']) || undefined,
          checksum: commit && CHECKSUM.test(tag) ? tag : undefined,
        };
      } catch (error) {
        if (error instanceof StatusError && ABSENT_STATUSES.includes(error.status)) return undefined;
        await this.waitOrGiveUp(url, error, failures);
      }
    }
  }

  /** The bytes from `start` up to `end`. A broken connection is taken up where it broke. */
  async *read(file: RemoteFile, start = 0, end: number = file.size ?? Infinity): AsyncGenerator<Buffer> {
    const url = this.urlOf(file);
    let position = start;
    for (let failures = 0; position < end; failures++) {
      try {
        const isToLast = end >= (file.size ?? Infinity);
        const range = `bytes=${position}-${isToLast ? '' : end - 1}`;
        const headers: Record<string, string> = position === 0 && isToLast ? {} : { range };
        const { statusCode, body } = await this.ask('GET', url, headers, timeout('HF_HUB_DOWNLOAD_TIMEOUT'));
        // A server that knows no ranges starts again from the first byte.
        let offset = statusCode === 206 ? position : 0;
        for await (const chunk of body) {
          const fresh = chunk.subarray(Math.max(0, position - offset), end - offset);
          offset += chunk.length;
          if (fresh.length === 0) continue;
          position += fresh.length;
          failures = 0;
          yield fresh;
          if (position === end) return;
        }
        if (file.size === undefined || position === file.size) return;
        throw new Error('the answer is cut short');
      } catch (error) {
        await this.waitOrGiveUp(url, error, failures);
      }
    }
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  private urlOf({ name, revision }: RemoteFile): URL {
    return new URL(`${this.endpoint}/${this.model}/resolve/${revision}/${name}`);
  }

  /** Some mirrors answer only GET, and an address that was signed for GET refuses HEAD. */
  private async headersOf(url: URL): Promise<Answer> {
    const ms = timeout('HF_HUB_ETAG_TIMEOUT');
    return this.ask('HEAD', url, {}, ms).catch(async (error) => {
      if (!(error instanceof StatusError && GET_ONLY_STATUSES.includes(error.status))) throw error;
      const answer = await this.ask('GET', url, {}, ms);
      await answer.body.dump({ limit: 1 });
      return answer;
    });
  }

  private async ask(method: 'HEAD' | 'GET', first: URL, headers: Record<string, string>, ms: number): Promise<Answer> {
    const heard: Answer['headers'][] = [];
    let url = first;
    while (heard.length <= MOST_REDIRECTS) {
      // The token is for the hub alone, not for the hosts that it redirects to.
      const credentials = this.token && url.origin === first.origin ? { authorization: `Bearer ${this.token}` } : {};
      const response = await request(url, {
        method,
        headers: { ...headers, ...credentials, 'accept-encoding': 'identity', 'user-agent': 'antecede' },
        dispatcher: this.dispatcher,
        headersTimeout: ms,
        bodyTimeout: ms,
      });
      this.hasAnswered = true;
      heard.push(response.headers);
      const { statusCode, headers: stated } = response;
      const isDescribed = method === 'HEAD' && statusCode < 400 && stated['x-linked-size'];
      if (statusCode < 300 || isDescribed) {
        return { ...response, header: (name) => heard.find((each) => each[name])?.[name]?.toString() };
      }
      await response.body.dump();
      if (statusCode === 401 && credentials.authorization) {
        this.token = undefined;
        this.reporter.warn(
          'the hub refuses your token, so the download goes on without it; renew HF_TOKEN, or run `hf auth login`',
        );
        return this.ask(method, first, headers, ms);
      }
      if (statusCode >= 400 || !stated.location) throw new StatusError(statusCode, statedWaitMs(response));
      url = new URL(stated.location.toString(), url);
    }
    throw new StatusError(302);
  }

  /** Without a network the first attempt is the last, so that the user learns of it at once. */
  private async waitOrGiveUp(url: URL, error: unknown, failures: number): Promise<void> {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const isPassing =
      error instanceof StatusError
        ? error.status >= 500 || error.status === 408 || error.status === 429
        : this.hasAnswered || DROPPED_CODES.includes(code);
    const asked = error instanceof StatusError ? error.retryAfterMs : 0;
    const seconds = Math.ceil(asked / 1000);
    const wait = Math.max(RETRY_WAITS_MS[failures] ?? Infinity, asked);
    if (isPassing && wait <= LONGEST_WAIT_MS) {
      if (asked > 0) this.reporter.warn(`the hub asks us to wait; trying again in ${seconds} s`);
      return sleep(wait);
    }
    if (error instanceof StatusError && error.status === 429) {
      throw new AntecedeError('MISSING_DEPENDENCY', `cannot download ${this.model}: the hub's rate limit is reached`, {
        hint: `try again ${asked > 0 ? `in ${seconds} s` : 'later'}${this.token ? '' : ', or set HF_TOKEN for a higher limit'}`,
      });
    }
    throw new AntecedeError('MISSING_DEPENDENCY', `cannot download ${url.origin}${url.pathname}: ${message || code}`, {
      hint: this.hasAnswered
        ? 'run the command again: the download goes on from where it stopped'
        : 'check the network, set HTTPS_PROXY to a proxy or HF_ENDPOINT to a mirror, or give { encoder } a folder with the model',
    });
  }
}
