export function withCapitalsOf(model: string, form: string): string {
  if (/\p{Lu}.*\p{Lu}/u.test(model)) return form.toUpperCase();
  return /^\p{Lu}/u.test(model) ? form.charAt(0).toUpperCase() + form.slice(1) : form;
}
