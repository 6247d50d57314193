import { languageOf } from '../registry.ts';

/** Whether a language splits its masculine by animacy, as its list of pronouns shows. */
export function marksAnimacy(code: string): boolean {
  const readings = [...(languageOf(code)?.pronouns.values() ?? [])].flat();
  return readings.some(({ genders }) => genders?.includes('inanimate'));
}
