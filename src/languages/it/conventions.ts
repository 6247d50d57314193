import type { StatedConventions } from '../text-conventions.ts';

const PRONOUNS = '(?:(me|te|se|ce|ve|glie)(l[aeio]|ne)|(l[aeio]|[mtscv]i|ne|gli))';
/** Without their ending. A singular imperative looks like a noun, so only these are known. */
const COMMON_VERBS =
  `aiut am ammazz apr ascolt aspett bev butt cerc chiam chied chiud compr controll copr cred dimentic ferm fin
  gett guard lasci lav legg liber mand mangi mett mostr pag parl pass perdon port prend prov raccont ricord ripar salv
  scriv scus segu sent sistem spegn spost tien togl trov uccid us vend`.split(/\s+/);

const attached = (verb: string, pronouns = PRONOUNS): [RegExp, string] => [
  new RegExp(`^(${verb})${pronouns}$`, 'u'),
  '$1 $2 $3 $4',
];

/** Words that end like a verb with a pronoun. */
const LOOKALIKES =
  `(?:re|com|contro|)parti|(?:qu|sc|s|inf|)arti|(?:ap|c|inc|esp|inesp|conc|des|off|soff|s?cop|ricop|rep|in|ins|avv|div|conv)erti|
  (?:di|uni|per|av|in|tra|attra|contro|con|)versi|(?:p|disp|em|imm|somm|t)ersi|(?:sc|app|comp|scomp|sp|)arsi|(?:m|all|risp|dis|gend|)armi|
  (?:f|sch|t|v|conf|aff|inf|g|in)ermi|firmi|(?:m|comm)erci|(?:m|squ)arci|(?:n|s|c|oss|cons|ris)ervi|(?:c|sc)arne|(?:in|es|e|al|lan|ma|pa|fra|cis)terne|
  (?:mod|cav|tav|odi)erne|parl[aeio]|carl[aeio]|tarl[io]|(?:p|m|sb|g)erl[aeio]|pendol[io]|mandol[ae]|(?:anti|meta)tesi|(?:s|m)irti|irti|
  catene`.replace(/\s/g, '');

export const conventions: StatedConventions = {
  proclitics: "l' d' c' m' t' s' v' un' all' dall' dell' nell' sull' quell' quest' anch' com' cos' dov'",
  abbreviations: 'Sig sig Dott dott ecc pag',
  contractions: `al=a+il allo=a+lo alla=a+la all'=a+l' ai=a+i agli=a+gli alle=a+le col=con+il coi=con+i
    del=di+il dello=di+lo della=di+la dell'=di+l' dei=di+i degli=di+gli delle=di+le
    dal=da+il dallo=da+lo dalla=da+la dall'=da+l' dai=da+i dagli=da+gli dalle=da+le
    nel=in+il nello=in+lo nella=in+la nell'=in+l' nei=in+i negli=in+gli nelle=in+le
    sul=su+il sullo=su+lo sulla=su+la sull'=su+l' sui=su+i sugli=su+gli sulle=su+le
    glielo=glie+lo gliela=glie+la glieli=glie+li gliele=glie+le gliene=glie+ne`,
  attachedPronouns: [
    attached(
      String.raw`\p{L}+(?:[aei]r|[ae]ndo|iamo)|\p{L}*(?:por|dur)(?=[lsn])(?!ne$)|\p{L}{2,}[aei]te|fate|date|dite|ecco`,
    ),
    attached(String.raw`\p{L}{2,}[aiu]t[aeio]`, '()()(si)'),
    attached(`(?:${COMMON_VERBS.join('|')})[ai]`, '(?:(me|te|ce|glie)(l[aeio]|ne)|(l[aoi]|mi|gli))'),
    // After a single syllable the consonant doubles.
    [/^(da|di|fa)m(mi)$|^(di)l(l[aeo])$|^(di|fa)(gli)$/, '$1$3$5 $2$4$6'],
    [/^(da|di|fa)m(me)(l[aeio]|ne)$/, '$1 $2 $3'],
  ],
  wholeWords: new RegExp(` (?:${LOOKALIKES}) |^et al |^(?:gli|degli|agli) dei | dai [,.!?]`, 'u'),
  shortForms: 'art artt cap pagg sec avv ing on sen geom rag gen cfr es',
  leadingForms: 'Sig sig Dott dott Avv avv cfr',
  closingForms: 'ecc',
  openers: 'inoltre quindi tuttavia infatti così',
};
