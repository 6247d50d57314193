/** How a language writes words together. Forms are in lower case, with `'` for any apostrophe. */
export interface Conventions {
  /** Words that lean on the next one, such as French "l'". */
  proclitics: readonly string[];
  /** Words that lean on the one before, such as English "'s" and French "-il". */
  enclitics: readonly string[];
  /** Words that only seem to hold a clitic. */
  unsplit: readonly string[];
  /** As written and without their full stop. None is also a word that can end a sentence. */
  abbreviations: readonly string[];
  /** A number with a full stop is an ordinal. */
  ordinalStop: boolean;
  /** The marks that open and close a quotation. */
  quotes: readonly string[];
}

const list = (words: string): string[] => words.split(' ');

const GENERAL: Conventions = {
  proclitics: [],
  enclitics: [],
  unsplit: [],
  abbreviations: list('Mr Mrs Ms Dr Prof prof St Jr Sr Inc Ltd Corp Co etc vs'),
  ordinalStop: false,
  quotes: ['“”', '‘’', '«»'],
};

const CENTRAL_EUROPEAN = { ordinalStop: true, quotes: ['„“', '‚‘', '»«'] };

const BY_LANGUAGE: Record<string, Partial<Conventions>> = {
  ca: {
    proclitics: list("l' d' m' t' s' n'"),
    enclitics: list("'l 'ls 'm 'n 'ns 's 't -hi -ho -la -les -li -lo -los -me -ne -nos -se -te"),
  },
  cs: {
    ...CENTRAL_EUROPEAN,
    enclitics: ['-li'],
    abbreviations: list(
      'např Např tzv Tzv tj tzn mj resp popř příp atd apod č čl odst písm str sv mil mld tis Ing Mgr Bc MUDr JUDr PhDr RNDr doc',
    ),
  },
  da: { ordinalStop: true, abbreviations: list('ca dvs hr nr osv mio') },
  de: {
    ...CENTRAL_EUROPEAN,
    enclitics: ["'s"],
    abbreviations: list('bzw ca usw vgl ggf evtl inkl sog Nr Mio Mrd Abs Hr Fr Str Jh geb'),
  },
  en: {
    enclitics: list("n't 's 're 've 'll 'd 'm"),
    abbreviations: list(
      'Messrs Gen Gov Sen Rep Rev Lt Col Sgt Capt Mt Ave Bros Dept approx Jan Feb Aug Sept Oct Nov Dec',
    ),
  },
  es: { abbreviations: list('Sra Srta Dra Ud Uds Vd EE UU pág núm aprox') },
  et: CENTRAL_EUROPEAN,
  fi: { ordinalStop: true, quotes: [], abbreviations: list('esim mm ns jne') },
  fr: {
    proclitics: list("c' ç' d' j' l' m' n' s' t' qu' jusqu' lorsqu' puisqu' quoiqu'"),
    enclitics: list('-t -je -tu -il -elle -on -nous -vous -ils -elles -ce -moi -toi -lui -leur -le -la -les -en -y'),
    unsplit: list("rendez-vous c'est-à-dire"),
    abbreviations: list('MM Mme Mlle cf env av'),
  },
  hr: CENTRAL_EUROPEAN,
  hu: { ordinalStop: true, quotes: ['„”', '»«'], abbreviations: list('dr pl kb stb ún') },
  it: {
    proclitics: list("l' d' c' m' t' s' v' un' all' dall' dell' nell' sull' quell' quest' anch' com' cos' dov'"),
    abbreviations: list('Sig sig Dott dott ecc pag'),
  },
  nl: { abbreviations: list('dhr mevr bijv ca nr enz') },
  no: { ordinalStop: true, abbreviations: list('ca dvs nr osv') },
  pl: { ordinalStop: true, quotes: ['„”', '«»'], abbreviations: list('np tzw tj itd itp ul godz tys proc') },
  pt: {
    enclitics: list('-me -te -se -lhe -lhes -nos -vos -o -a -os -as -lo -la -los -las -no -na -nas'),
    abbreviations: list('Sra Dra Av pág'),
  },
  ru: { quotes: ['«»', '„“'], abbreviations: list('г гг ул тыс проф стр') },
  sk: { ...CENTRAL_EUROPEAN, abbreviations: list('napr tzv resp atď č mil Ing Mgr') },
  sl: { ...CENTRAL_EUROPEAN, abbreviations: list('npr itd oz dr št') },
  tr: { ordinalStop: true },
};

export function conventionsOf(language = ''): Conventions {
  const own = Object.hasOwn(BY_LANGUAGE, language) ? BY_LANGUAGE[language] : {};
  return { ...GENERAL, ...own, abbreviations: [...GENERAL.abbreviations, ...(own.abbreviations ?? [])] };
}
