import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  enclitics: "n't 's 're 've 'll 'd 'm",
  abbreviations: 'Messrs Gen Gov Sen Rep Rev Lt Col Sgt Capt Mt Ave Bros Dept approx Jan Feb Aug Sept Oct Nov Dec',
  shortForms: `ft pt sq blvd rd assn est esp eds fig ph calif fla mar apr jun jul sep mon tue tues wed thu thurs
    fri pres supt adm maj brig cpl pvt fr hon sect chap para ext misc incl resp`,
  leadingForms: 'Messrs Gen Gov Sen Rep Rev Lt Col Sgt Capt Mt approx v',
  openers: `later today yesterday meanwhile instead finally thus therefore moreover nevertheless unfortunately
    please yes why how what many most several one two three let`,
  reporting:
    /^(?!(?:He|She|They|We|You|It) )(?:I|(?:\p{Lu}[\p{L}.'’-]* ){0,2}\p{Lu}[\p{L}'’-]*) (?:said|says|asked|asks|cried|shouted|called|replied|answered|whispered|exclaimed|yelled|screamed|demanded|muttered|wondered|added|snapped|inquired|repeated|thought|wrote)\b(?![,:]? ["“‘']| that\b| nothing\b)/u,
};
