import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { builtFile } from '../../support/package.ts';

export type PageKind = 'projection' | 'findings' | 'review';

export interface Page {
  kind: PageKind;
  title: string;
  /** From `jobOf`. The pages of one job share the work that a browser keeps. */
  job: string;
  /** From `packed`. The page reads them in this order. */
  parts: readonly string[];
}

/** Data for a page. Base64 has no sign that HTML reads, so users' text never meets the parser. */
export function packed(data: unknown): string {
  return gzipSync(JSON.stringify(data)).toString('base64');
}

const KEY_LENGTH = 12;

/** A short name for some facts, under which a browser keeps work. */
export function keyOf(facts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64url').slice(0, KEY_LENGTH);
}

/** Tells files of one name apart by their folders, without giving those away. */
export function jobOf(files: readonly string[], ...facts: unknown[]): string {
  return keyOf([files.map((file) => resolve(file)), facts]);
}

function sha256(texts: readonly string[]): string {
  return texts.reduce((hash, text) => hash.update(text), createHash('sha256')).digest('base64');
}

function escaped(text: string): string {
  return text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function built(name: string): Promise<string> {
  return readFile(builtFile(`page/${name}`), 'utf8');
}

/** One HTML file with its code, styles and data. Its policy lets it run that code, and load nothing. */
export async function* pageHtml({ kind, title, job, parts }: Page): AsyncGenerator<string> {
  const script = (await built(`${kind}.js`)).replace(/<(?=\/script|!--)/gi, '\\x3C');
  const style = (await built('common.css')) + (await built(`${kind}.css`));
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256([script])}'`,
    `style-src 'sha256-${sha256([style])}'`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${style}</style>
</head>
<body>
<div id="page" data-kind="${kind}" data-job="${job}" data-checksum="${sha256(parts)}"></div>
<noscript>This page needs JavaScript. It loads nothing from the network.</noscript>
`;
  for (const part of parts) yield `<script type="application/gzip">${part}</script>\n`;
  yield `<script>${script}</script>\n</body>\n</html>\n`;
}
