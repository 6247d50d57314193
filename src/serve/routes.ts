import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import pLimit from 'p-limit';
import type { Antecede } from '../pipeline/antecede.ts';
import { AntecedeError, type ErrorCode } from '../support/errors.ts';
import { LIMITS } from '../support/limits.ts';
import type { Reporter } from '../support/reporter.ts';

const CALLS: Record<string, (antecede: Antecede, body: Record<string, never>, signal: AbortSignal) => Promise<object>> =
  {
    '/resolve': (antecede, { text, ...options }, signal) => antecede.resolve(text, { ...options, signal }),
    '/project': (antecede, { source, target, ...options }, signal) =>
      antecede.project(source, target, { ...options, signal }),
    '/check': (antecede, { source, target, ...options }, signal) =>
      antecede.check(source, target, { ...options, signal }),
  };

const STATUSES: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  LIMIT: 413,
  MISSING_DEPENDENCY: 500,
  PROCESS_FAILED: 500,
  FILE_ACCESS: 500,
};

function refuse(
  context: Context,
  status: ContentfulStatusCode,
  code: ErrorCode,
  message: string,
  hint: string,
): Response {
  return context.json({ error: { code, message, hint } }, status);
}

/** `isLocal` is for a server that only its own machine reaches. */
export function routes(antecede: Antecede, { isLocal, reporter }: { isLocal: boolean; reporter: Reporter }): Hono {
  const app = new Hono();
  // Two at a time, so that one long text does not hold up all the short ones.
  const inTurn = pLimit(2);
  let admitted = 0;

  // A browser names the page behind a request. A page that points its own host name at this machine shows in Host.
  app.use(async (context, next) => {
    const isOwnName = /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/i.test(context.req.header('host') ?? '');
    if (context.req.header('origin') === undefined && (isOwnName || !isLocal)) return next();
    const hint = 'call it from a program, at 127.0.0.1 or localhost and without an Origin header';
    return refuse(context, 403, 'BAD_CALL', 'this server does not answer web pages', hint);
  });

  app.use(async (context, next) => {
    if (admitted >= LIMITS.openRequests) {
      context.header('Retry-After', '1');
      return refuse(
        context,
        503,
        'LIMIT',
        `${admitted} requests are waiting`,
        'send it again when one has been answered',
      );
    }
    admitted++;
    await next().finally(() => admitted--);
  });

  const tooLarge = `the request is larger than ${LIMITS.requestBytes / 2 ** 20} MiB`;
  const onError = (context: Context): Response =>
    refuse(context, 413, 'LIMIT', tooLarge, 'send a document at a time, or use the command line');
  app.use(bodyLimit({ maxSize: LIMITS.requestBytes, onError }));

  for (const [path, call] of Object.entries(CALLS)) {
    app.post(path, async (context) => {
      // A page can send a form or plain text without asking first, but not JSON.
      if (!/^application\/json\s*(;|$)/i.test(context.req.header('content-type') ?? ''))
        return refuse(
          context,
          415,
          'BAD_CALL',
          'the body must be JSON',
          'send the header Content-Type: application/json',
        );
      const body = parsed(await context.req.arrayBuffer());
      return context.json(await inTurn(() => call(antecede, body, context.req.raw.signal)));
    });
  }

  app.notFound((context) => {
    const { method, path } = context.req;
    if (path in CALLS) context.header('Allow', 'POST');
    const hint = `POST to ${Object.keys(CALLS).join(', ')}`;
    return refuse(context, path in CALLS ? 405 : 404, 'BAD_CALL', `there is no ${method} ${path}`, hint);
  });

  app.onError((error, context) => {
    if (error instanceof AntecedeError)
      return refuse(context, STATUSES[error.code] ?? 400, error.code, error.message, error.hint);
    if (!context.req.raw.signal.aborted) reporter.warn(`a request failed: ${error.stack}`);
    return refuse(context, 500, 'PROCESS_FAILED', 'the request failed', "see the server's log");
  });
  return app;
}

function parsed(bytes: ArrayBuffer): Record<string, never> {
  const hint = 'send an object in UTF-8, such as {"text": "…"} or {"source": "…", "target": "…"}';
  try {
    const body = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    if (body?.constructor === Object) return body;
  } catch (error) {
    throw new AntecedeError('BAD_FORMAT', `the body is not JSON: ${(error as Error).message}`, { hint });
  }
  throw new AntecedeError('BAD_CALL', 'the body is not an object', { hint });
}
