// The variables of the Hugging Face hub, read as its Python client reads them.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { AntecedeError, fileError } from '../../support/errors.ts';

const DEFAULT_ENDPOINT = 'https://huggingface.co';
const DEFAULT_TIMEOUT_SECONDS = 10;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

function isOn(name: string): boolean {
  return /^(1|on|yes|true)$/i.test(process.env[name]?.trim() ?? '');
}

function pathIn(name: string): string | undefined {
  return process.env[name]?.replace(/^~(?=$|[\\/])/, homedir()) || undefined;
}

export function cacheHome(): string {
  return pathIn('XDG_CACHE_HOME') ?? join(homedir(), '.cache');
}

function hubHome(): string {
  return pathIn('HF_HOME') ?? join(cacheHome(), 'huggingface');
}

export function hubCache(): string {
  return pathIn('HF_HUB_CACHE') ?? pathIn('HUGGINGFACE_HUB_CACHE') ?? join(hubHome(), 'hub');
}

/** The variable that forbids the network, if one does. */
export function offlineVariable(): string | undefined {
  return ['HF_HUB_OFFLINE', 'TRANSFORMERS_OFFLINE'].find(isOn);
}

export function endpoint(): string {
  const address = process.env.HF_ENDPOINT?.trim() || DEFAULT_ENDPOINT;
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return address.replace(/\/+$/, '');
  throw new AntecedeError('MISSING_DEPENDENCY', 'HF_ENDPOINT is not an address that starts with http:// or https://', {
    hint: `correct it, or unset it to use ${DEFAULT_ENDPOINT}`,
  });
}

/** The user's token: from a variable, or as `hf auth login` saved it. */
export function token(): string | undefined {
  if (isOn('HF_HUB_DISABLE_IMPLICIT_TOKEN')) return undefined;
  const stated = process.env.HF_TOKEN?.trim() || process.env.HUGGING_FACE_HUB_TOKEN?.trim();
  const file = pathIn('HF_TOKEN_PATH') ?? join(hubHome(), 'token');
  try {
    return stated || (existsSync(file) && readFileSync(file, 'utf8').trim()) || undefined;
  } catch (error) {
    throw fileError(error, file);
  }
}

/** How long the hub may stay silent, in milliseconds. */
export function timeout(name: 'HF_HUB_ETAG_TIMEOUT' | 'HF_HUB_DOWNLOAD_TIMEOUT'): number {
  const seconds = Number(process.env[name]);
  return Math.min(Math.ceil((seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS) * 1000), LONGEST_TIMER_MS);
}

/** The proxy for a scheme, by the variables that curl reads; empty if there is none. */
export function proxyFor(scheme: 'http' | 'https'): string {
  const names = [`${scheme}_proxy`, 'all_proxy'].flatMap((name) => [name, name.toUpperCase()]);
  const name = names.find((name) => process.env[name]);
  if (!name) return '';
  const stated = process.env[name] as string;
  const address = stated.includes('://') ? stated : `http://${stated}`;
  // Our SOCKS client always leaves names to the proxy, which is what the `h` asks for.
  if (isProxyAddress(address)) return address.replace(/^socks5h:/i, 'socks5:');
  throw new AntecedeError('MISSING_DEPENDENCY', `${name} is not the address of an HTTP or SOCKS5 proxy`, {
    hint: 'write it as http://HOST:PORT or socks5h://HOST:PORT, with any % in a password as %25, or unset it',
  });
}

function isProxyAddress(address: string): boolean {
  try {
    const { protocol, hostname, username, password } = new URL(address);
    decodeURIComponent(`${username}:${password}`);
    return hostname !== '' && /^(https?|socks|socks5h?):$/.test(protocol);
  } catch {
    return false;
  }
}
