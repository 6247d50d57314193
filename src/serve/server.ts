import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { load } from '../pipeline/antecede.ts';
import type { LoadOptions } from '../pipeline/calls.ts';
import { AntecedeError } from '../support/errors.ts';
import { SILENT } from '../support/reporter.ts';
import { routes } from './routes.ts';

export interface ServeOptions extends LoadOptions {
  /** Default: 8765; 0 takes any free one. */
  port?: number;
  /** Default: `127.0.0.1`, which only this machine reaches. */
  host?: string;
}

export interface Service {
  url: string;
  close(): Promise<void>;
}

/** Loads the models, and answers their three calls over HTTP. */
export async function serve({ port = 8765, host = '127.0.0.1', ...options }: ServeOptions = {}): Promise<Service> {
  const { reporter = SILENT } = options;
  // What a call has to say is about a client's text, which stays out of the server's log.
  const starting = { ...reporter };
  const antecede = await load({
    ...options,
    reporter: {
      info: (text) => starting.info(text),
      warn: (text) => starting.warn(text),
      progress: (...bar) => starting.progress(...bar),
    },
  });
  Object.assign(starting, SILENT);
  const isLocal = /^(localhost|127\.[\d.]+|::1)$/i.test(host);
  const { fetch } = routes(antecede, { isLocal, reporter });
  const server = createAdaptorServer({ fetch, overrideGlobalObjects: false }) as Server;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await antecede.close();
    const cause = (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'it is in use' : (error as Error).message;
    throw new AntecedeError('FILE_ACCESS', `cannot listen on port ${port} of ${host}: ${cause}`, {
      hint: 'give another { port } or { host }',
    });
  }
  if (!isLocal) reporter.warn(`anyone who reaches ${host} can call this server: it asks for no password`);
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await antecede.close();
    },
  };
}
