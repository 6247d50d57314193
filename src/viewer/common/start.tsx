import { render, type VNode } from 'preact';
import { actOnce } from './keys.ts';
import { PAGE } from './parts.ts';

/** Draws a page once it has unpacked its first data. */
export function start(open: () => Promise<VNode>): void {
  actOnce();
  open().then(
    (page) => render(page, PAGE),
    () => render(<p class="empty">This file is damaged, or the browser is too old to unpack it.</p>, PAGE),
  );
}
