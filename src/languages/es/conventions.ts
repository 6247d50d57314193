import type { StatedConventions } from '../text-conventions.ts';

const FIRST = '(me|te|se|nos|os)';
const LAST = '(l[aeo]s?|me|te|se|nos)';
const COMMON_INFINITIVES = 'ver|dar|ir|decir|hacer|ayudar|contar|pedir|dejar|llevar|tener|poner|quedar|mostrar|conocer';

const attached = (verb: string, pronouns: string): [RegExp, string] => [
  new RegExp(`^(${verb})${pronouns}$`, 'u'),
  '$1 $2 $3',
];

/** Words that end like an infinitive, or like a stressed imperative, with a pronoun. */
const LOOKALIKES =
  `(?:a|com|re|im|de|contra)?parte|(?:balu|estand|desc|ap|m|du)?arte|(?:f|m|s)uerte|inerte|(?:con|ad|in|di|re|per|sub|)vierte|(?:a|des)(?:c|p)ierte|
  (?:con|a|rea|)firme|(?:al|des|re|gend|)arme|(?:d|ad)uerme|inerme|charlas?|[pm]erlas?|mirlos?|esquirlas?|carl[aeo]s?|parla|(?:dis|)perse|converse|
  (?:in|ex|e|ma|pa|fra|al|subal|sempi)ternos|(?:pos|post|)modernos|(?:gob|inv|inf|t)iernos|(?:cuad|cu|y|p)ernos|
  (?:escá|sá|vá)ndalos?|pétalos?|búfal[ao]s?|\\p{L}*céfal[ao]s?|anómal[ao]s?|cábalas?|(?:arc|)ángeles|cárceles|níqueles|túneles|cócteles|(?:c|cu)arteles|cárteles|óvalos?|crótalos?|dédalos?|zócalos?|címbalos?|
  órganos|huérfanos|océanos|plátanos|rábanos|tímpanos|arándanos|zánganos|médanos|témpanos|tuétanos|tétanos|sótanos|\\p{L}*(?:ó|í|ú)[gm]enos|intérprete`.replace(
    /\s/g,
    '',
  );

export const conventions: StatedConventions = {
  abbreviations: 'Sra Srta Dra Ud Uds Vd EE UU pág núm aprox',
  contractions: 'al=a+el del=de+el',
  attachedPronouns: [
    attached(String.raw`\p{L}*(?:[aeiáéí]r|ándo|[iy]éndo)`, `${FIRST}${LAST}`),
    attached(String.raw`\p{L}*(?:[aeií]r|ándo|[iy]éndo)`, `()${LAST}`),
    attached(String.raw`${COMMON_INFINITIVES}|\p{L}*(?:ándo|[iy]éndo)`, '()(os)'),
    // Imperatives, whose stress shows once they have three syllables.
    attached(
      String.raw`d[áéí]|dén|ház|pón|tén|\p{L}*[áéíóú][^aeiouáéíóú]*[iu]?(?:[ae]n?|mos)|\p{L}+[áéí]d`,
      `${FIRST}${LAST}`,
    ),
    attached(String.raw`\p{L}*[áéíóú][^aeiouáéíóú]*[iu]?[ae]n?|\p{L}+[áé]mos`, `()${LAST}`),
    attached(String.raw`haz|\p{L}*pon|(?:de|man|sos|ob|)t[eé]n|den|d[ai]|\p{L}+[aei]d`, '()(l[aeo]s?|me|nos)'),
    attached('haz|pon|ve|da', '()(te)'),
  ],
  wholeWords: new RegExp(` (?:${LOOKALIKES}) | al (?:gore|qaeda|jazeera|pacino|capone)$|^et al `, 'u'),
  marksStress: true,
  shortForms: 'av avda cap art arts núms págs ej dpto gral cía hab sta sto dña lic ing admón ud uds ee',
  leadingForms: 'Sr Sra Sres Srta Dra Dña D EE p.ej aprox',
  openers: 'además después luego así actualmente posteriormente',
};
