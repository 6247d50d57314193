import { AntecedeError } from '../../../support/errors.ts';
import { SILENT } from '../../../support/reporter.ts';
import { Faults } from '../../syntax/faults.ts';
import { childNamed, readXmlRecords, type XmlElement, type XmlSelection } from '../../syntax/xml.ts';

/** Selects the bundles: each is one sentence, with a zone for each language. */
export const BUNDLES: XmlSelection = {
  root: 'treex_document',
  isRecord: (name, above, { id }) => (name === 'bundles' ? id !== undefined : above[1] === 'bundles'),
};

export function zoneName({ attributes: { language = '', selector } }: Pick<XmlElement, 'attributes'>): string {
  return selector ? `${language}_${selector}` : language;
}

export function zonesOf(bundle: XmlElement): XmlElement[] {
  return childNamed(bundle, 'zones')?.children ?? [];
}

export function treeOf(zone: XmlElement | undefined, name: 'a_tree' | 't_tree' | 'n_tree'): XmlElement | undefined {
  return childNamed(childNamed(zone, 'trees'), name);
}

async function firstBundle(file: string): Promise<XmlElement | undefined> {
  for await (const bundle of readXmlRecords(BUNDLES, new Faults(file, SILENT))) return bundle;
  return undefined;
}

/** The languages of a Treex file, in the order of its first sentence's zones. */
export async function treexLanguages(file: string): Promise<string[]> {
  const bundle = await firstBundle(file);
  return bundle ? languagesOf(zonesOf(bundle)) : [];
}

function languagesOf(zones: readonly XmlElement[]): string[] {
  return [...new Set(zones.map(({ attributes }) => attributes.language ?? ''))];
}

/** The name of the zone to read: of the language's zones with most layers, the one without a selector, or the first. */
export async function chooseZone(language: string | undefined, faults: Faults): Promise<string | undefined> {
  const bundle = await firstBundle(faults.file);
  if (!bundle) return undefined;
  const zones = zonesOf(bundle);
  const languages = languagesOf(zones);
  const hint = `give the language ({ lang }, or { sourceLang } and { targetLang }) as one of: ${languages.join(', ')}`;
  if (language === undefined && languages.length > 1) {
    throw new AntecedeError('BAD_CALL', `the file holds the languages ${languages.join(' and ')}`, {
      file: faults.file,
      hint,
    });
  }
  const rank = (zone: XmlElement): number => (treeOf(zone, 't_tree') ? 0 : 2) + (zone.attributes.selector ? 1 : 0);
  const [chosen, rival] = zones
    .filter(({ attributes }) => language === undefined || attributes.language === language)
    .sort((a, b) => rank(a) - rank(b));
  if (!chosen) {
    const cause = `sentence ${bundle.attributes.id} has no zone for ${language ? `the language ${language}` : 'any language'}`;
    throw faults.error(bundle.line, cause, languages.length > 0 ? hint : 'check that the file is complete');
  }
  if (rival) faults.warn(chosen.line, `reading the zone ${zoneName(chosen)}, and not ${zoneName(rival)}`);
  return zoneName(chosen);
}
