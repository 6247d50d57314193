export const PAGE = document.getElementById('page') as HTMLElement;

const unread = [...document.querySelectorAll('script[type="application/gzip"]')];

export function hasMoreParts(): boolean {
  return unread.length > 0;
}

/** Unpacks the next part of the page's data. */
export function nextPart<T>(): Promise<T> {
  const binary = atob(unread.shift()?.textContent ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}
