import type { AgreementTable } from '../agreement-table.ts';

export const agreement: AgreementTable = {
  nouns: `el/elka ele/elky elem/elkou eli/elce or/orka ora/orky orem/orkou orovi/orce er/erka erem/erkou ér/érka éra/érky
    érem/érkou ař/ařka aře/ařky ařem/ařkou ář/ářka ářem/ářkou nt/ntka nta/ntky ntem/ntkou ista/istka istou/istkou
    ík/ice íka/ice íkem/icí ák/ačka ákem/ačkou ec/kyně cem/kyní ce/kyně č/čka čem/čkou át/átka átem/átkou ik/ička
    ikem/ičkou og/ožka ogem/ožkou af/afka an/anka ministr/ministryně ministra/ministryně ministrem/ministryní
    kolega/kolegyně předseda/předsedkyně starosta/starostka šéf/šéfka herec/herečka přítel/přítelkyně pan/paní
    pane/paní pana/paní panem/paní muž/žena`,
  determiners: 'ten/ta tento/tato můj/moje náš/naše jeden/jedna jedním/jednou sám/sama',
  adjectives: `ý/á ého/é ému/é ým/ou ého/ou í/í ím/í en/ena án/ána ěn/ěna yt/yta it/ita ut/uta at/ata rád/ráda sám/sama
    jist/jista`,
  verbs: 'l/la šel/šla',
  pronouns: 'on/ona',
  names: { masculine: /(?:ovi|ův)$/, feminine: /ov(?:á|é|ou)$/, afterConsonant: /(?:[ae]|em)$/ },
  address: {
    informal: /^(?:ty|tě|tebe|ti|tobě|tebou|jsi|bys|ses|sis|tvůj|tvoj[eií]|tv(?:[áéí]|ého|ému|[éý]m|ou|ých|ými))$/,
    formal: /^(?:vy|vás|vámi?|jste|byste|váš|vaš(?:[eií]|eho|emu|[eií]m|ich|imi))$/,
    formalVerb: 'plural',
    formulas: 'promiň/promiňte odpusť/odpusťte počkej/počkejte poslyš/poslyšte podívej/podívejte',
    informalVerbs: /(?<!te|me|ím)$/,
    formalVerbs: /te$/,
  },
  declensions: [
    '- a e ě i y u o ou em ovi ové ů ům ech ích ám ách ami í ho mu m ův ová ova ovo ovy ovu ově ovou ovým ových ovými in ina ino iny inu ině ini inou iným iných inými',
    'ý á é ého ému ém ým ou í ých',
  ],
  alternations: 'k/c h/z g/z ch/š r/ř ek/k el/l ec/c er/r ěk/ňk us/ os/ es/ as/ um/',
};
