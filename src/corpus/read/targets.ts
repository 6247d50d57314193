import { corpusFormat } from '../../formats/corpora/corpus.ts';
import { isFolder } from '../../formats/corpora/files/folder.ts';
import { isSegmentFormat } from '../../formats/segments/formats.ts';
import type { SegmentText } from '../../formats/segments/open.ts';
import { normalizeLanguage } from '../../languages/detect.ts';
import { groupBy, maxBy } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import type { ParallelTextOptions } from '../options.ts';
import { announceLanguage, openText } from './open.ts';
import type { SurveyedText } from './surveyed-text.ts';

export interface Translation {
  /** Its path, or its name in a file that holds several texts. */
  name: string;
  /** Its file calls it a reference. */
  isReference: boolean;
  target: SurveyedText;
}

/** A file, and the text in it if it holds several. */
interface Address {
  path: string;
  text?: SegmentText;
}

type NamedAddress = Address & Omit<Translation, 'target'>;

/** Surveys the one translation that a file must hold, or that the options must pick from it. */
export async function openTarget(
  path: string,
  source: SurveyedText,
  options: ParallelTextOptions,
): Promise<Translation> {
  const addresses = await translationsIn(path, source, options);
  const [only] = await openAll(withNames(addresses.length === 1 ? addresses : [{ path }], source), source, options);
  return only;
}

/** Surveys every translation in these files; without any, those in the source's own. A stated direction stands. */
export async function openTargets(
  paths: readonly string[],
  source: SurveyedText,
  options: ParallelTextOptions,
): Promise<Translation[]> {
  const translations = await openAll(await namedTranslations(paths, source, options), source, options);
  const reversed = translations.find(({ target }) => target.editor?.isOriginal);
  if (reversed && options.sourceText === undefined) throw againstDirection(reversed.target, source);
  return translations;
}

/** The translations in these files, each with a name that no other has. `system` picks some. */
export async function namedTranslations(
  paths: readonly string[],
  source: SurveyedText,
  options: ParallelTextOptions,
): Promise<NamedAddress[]> {
  if (paths.length === 0 && !isSegmentFormat(source.format)) throw noTranslation(source.path);
  const addresses: Address[] = [];
  for (const path of paths.length > 0 ? paths : [source.path]) {
    addresses.push(...(await translationsIn(path, source, options)));
  }
  const all = withNames(addresses, source);
  return options.system?.map((name) => ({ ...picked(name, all), isReference: false })) ?? all;
}

function picked(wanted: string, all: readonly NamedAddress[]): NamedAddress {
  const exact = all.find(({ name }) => name === wanted);
  const fitting = exact ? [exact] : all.filter(({ path, text }) => [path, text?.name].includes(wanted));
  if (fitting.length === 1) return fitting[0];
  const cause =
    fitting.length === 0 ? `no translation is called "${wanted}"` : `"${wanted}" names several translations`;
  const names = (fitting.length > 0 ? fitting : all).map(({ name }) => name);
  throw new AntecedeError('BAD_CALL', cause, { hint: `give { system } one of ${names.join(', ')}` });
}

function againstDirection({ path, textName, language }: SurveyedText, source: SurveyedText): AntecedeError {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const [own, wanted] = [language, source.language].map((code) => code && /^[a-z]{2,3}$/.test(code) && names.of(code));
  const cause = `the file's source is ${own || `"${textName}"`}, so it holds no translation${wanted ? ` from ${wanted}` : ''}`;
  return new AntecedeError('MISMATCH', cause, { file: path, hint: 'give a file that was translated the other way' });
}

function noTranslation(file: string): AntecedeError {
  return new AntecedeError('BAD_CALL', 'the file holds no translation', {
    file,
    hint: 'name the translation after the source, or give a file with both, such as TMX, XLIFF or a table',
  });
}

/** The format and the documents of a file that is named twice hold for both of its texts. */
function optionsFor(path: string, source: SurveyedText, options: ParallelTextOptions): ParallelTextOptions {
  if (path !== source.path) return options;
  const { sourceFormat, targetFormat = sourceFormat, sourceDocs, targetDocs = sourceDocs } = options;
  return { ...options, targetFormat, targetDocs };
}

/** Where the choice is unclear it gives the bare path, whose reader then names the choices. */
async function translationsIn(path: string, source: SurveyedText, options: ParallelTextOptions): Promise<Address[]> {
  const { targetFormat, targetLang, targetText } = optionsFor(path, source, options);
  const format = await corpusFormat(path, { format: targetFormat });
  if (!isSegmentFormat(format) || (await isFolder(path))) return [{ path }];
  const { listTexts } = await import('../../formats/segments/open.ts');
  const wanted = targetLang && (await normalizeLanguage(targetLang));
  const all = await listTexts(path, format);
  const others = all.filter(({ name, role, language }) => {
    if (targetText !== undefined) return name === targetText;
    if (role === 'other') return false;
    if (wanted && language) return language === wanted;
    if (path !== source.path) return role !== 'source';
    // Of two columns that may be the source, the other is no translation.
    if (role === 'source' && language === undefined) return false;
    return name !== source.textName && (language === undefined || language !== source.language);
  });
  const languages = new Set(others.flatMap(({ language }) => language ?? []));
  if (path === source.path && all.filter(({ role }) => role !== 'other').length === 1 && targetText === undefined)
    throw noTranslation(path);
  return others.length === 0 || languages.size > 1 ? [{ path }] : others.map((text) => ({ path, text }));
}

/** All get the language of most, since a garbled translation may mislead detection. */
async function openAll(
  addresses: readonly NamedAddress[],
  source: SurveyedText,
  options: ParallelTextOptions,
): Promise<Translation[]> {
  const open = ({ path, text }: Address, targetLang: string | undefined): Promise<SurveyedText> => {
    const own = { ...optionsFor(path, source, options), targetLang, targetText: text?.name ?? options.targetText };
    return openText(path, 'target', own, source.path);
  };
  const texts: SurveyedText[] = [];
  for (const address of addresses) texts.push(await open(address, options.targetLang));
  const byLanguage = groupBy(texts, ({ language }) => language);
  const [language, [typical]] = maxBy(byLanguage, ([code, own]) => (code ? own.length : 0)) ?? [undefined, texts];
  if (options.targetLang === undefined) announceLanguage(typical, 'target', options.reporter);
  const translations: Translation[] = [];
  for (const [at, address] of addresses.entries()) {
    const target = texts[at].language === language ? texts[at] : await open(address, language);
    translations.push({ name: address.name, isReference: address.isReference, target });
  }
  return translations;
}

function withNames(addresses: readonly Address[], source: SurveyedText): NamedAddress[] {
  return addresses.map((address) => ({
    ...address,
    name: nameOf(address, addresses, source),
    isReference: address.text?.role === 'reference',
  }));
}

/** Its path as it was given, else its name in its file, else both. */
function nameOf(address: Address, all: readonly Address[], source: SurveyedText): string {
  const { path, text } = address;
  const others = all.filter((other) => other !== address);
  if (!text || (path !== source.path && others.every((other) => other.path !== path))) return path;
  return others.some((other) => other.text?.name === text.name) ? `${path}:${text.name}` : text.name;
}
