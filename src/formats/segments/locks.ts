const FLAG = /^(?:x-)?(approved|locked)$/i;
const STATE = /^(?:x-)?(?:state|status|conf|confirmation ?level)$/i;
/** XLIFF's states after review, and those of Trados and memoQ. */
const CLOSED_STATE = /^(?:x-)?(?:final|signed[- ]?off|approved|locked|reviewed|proofread|reviewer\d)/i;

/** Why a unit with these attributes, properties or cells must not be edited, if it must not. */
export function lockOf(stated: Iterable<readonly [name: string, value: string | undefined]>): string | undefined {
  for (const [prefixed, value = ''] of stated) {
    const name = prefixed.slice(prefixed.indexOf(':') + 1);
    const flag = FLAG.exec(name)?.[1].toLowerCase();
    if (flag && /^(?:yes|y|x|true|1|locked|approved)$/i.test(value)) return `the unit is ${flag}`;
    if (STATE.test(name) && CLOSED_STATE.test(value)) return `the unit's state is ${value}`;
  }
  return undefined;
}

export const statesLock = (name: string): boolean => FLAG.test(name) || STATE.test(name);
