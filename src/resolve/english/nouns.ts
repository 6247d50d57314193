import { wordSet } from './words.ts';

/** What a phrase can stand for. `agent` is a noun such as "carrier", which may be a person or a thing. */
export type Kind =
  'man' | 'woman' | 'person' | 'agent' | 'animal' | 'organization' | 'place' | 'name' | 'time' | 'thing';

const MALE_TITLES = 'mr sir lord king prince duke emperor pope father brother uncle monsieur herr sheikh master';
const FEMALE_TITLES = `mrs ms miss madam madame dame lady queen princess duchess empress countess mother sister aunt
  mademoiselle frau`;
const OTHER_TITLES = `dr doctor prof professor president chancellor minister secretary senator sen governor gov mayor
  judge justice captain capt colonel col general gen major lieutenant lt sergeant sgt admiral rev reverend bishop
  ambassador commissioner detective inspector officer coach chairman representative rep premier`;

export const TITLES: ReadonlySet<string> = wordSet(`${MALE_TITLES} ${FEMALE_TITLES} ${OTHER_TITLES}`);

const NOUNS: Partial<Record<Kind, string>> = {
  man: `${MALE_TITLES} man boy guy lad chap fellow gentleman husband son dad daddy papa grandfather grandpa grandson
    nephew boyfriend groom bridegroom widower bachelor monk friar priest earl baron knight squire tsar sultan landlord
    waiter dude bloke stepfather godfather schoolboy cowboy butler`,
  woman: `${FEMALE_TITLES} woman girl lass gal wife daughter mom mum mommy mummy mama mamma grandmother grandma granny
    granddaughter niece girlfriend bride widow maid maiden nun actress waitress hostess mistress governess goddess
    heiress heroine landlady housewife witch stepmother godmother schoolgirl baroness matron nanny`,
  person: `${OTHER_TITLES} person people child baby infant kid toddler teenager youth adult human individual folk parent
    cousin sibling spouse relative friend enemy neighbour neighbor colleague partner companion comrade guest host
    stranger visitor citizen resident immigrant migrant refugee native victim witness suspect criminal thief prisoner
    inmate defendant plaintiff killer murderer attacker patient client customer consumer user passenger driver pilot
    student pupil graduate scholar teacher tutor lecturer researcher expert analyst engineer architect designer
    developer inventor author writer poet editor reporter critic reader viewer painter singer actor dancer composer
    photographer star celebrity hero champion player athlete winner fan leader chief boss manager director
    executive ceo founder owner employer employee worker clerk assistant aide adviser advisor consultant agent official
    diplomat deputy delegate candidate member lawmaker mp voter supporter opponent rival protester rebel dictator
    monarch lawyer attorney prosecutor investigator cop sheriff guard soldier troop veteran commander sailor nurse
    surgeon chef cook farmer peasant servant slave merchant banker investor entrepreneur billionaire tycoon vicar
    pastor rabbi imam saint prophet god lover fool idiot genius participant respondent applicant speaker spokesperson
    volunteer survivor heir orphan twin mechanic bartender magistrate aristocrat traitor wretch urchin rogue villain burglar spy coward
    follower scout apprentice philosopher astronaut democrat republican liberal conservative`,
  animal: `animal creature beast dog puppy cat kitten horse pony mare cow bull pig sheep goat bird chicken hen duck
    mouse rat rabbit fox wolf bear lion tiger elephant monkey ape chimpanzee deer snake whale dolphin shark fish frog
    bee ant spider insect dragon monster pet`,
  organization: `company firm corporation corp inc ltd plc business bank airline manufacturer retailer industry
    government administration regime ministry department agency authority bureau office council committee commission
    board panel jury court parliament congress senate cabinet party opposition coalition alliance union federation
    association organization organisation institute institution library museum charity society community university college
    school church hospital team club squad side band orchestra crew staff group gang army navy military force family
    couple pair crowd audience public population generation class majority minority tribe newspaper network media`,
  place: `country nation state republic kingdom city town village county province region island street road avenue
    square park river lake sea ocean mountain valley bay europe asia africa america britain england scotland wales us
    u.s u.s. usa uk`,
  // Only those whose ending suggests a person.
  thing: `water weather paper number order power matter computer letter chapter answer corner border center centre
    dinner supper shoulder finger cancer danger disaster offer murder career error factor sector floor color
    behavior mirror motor plant restaurant coffee degree guarantee checklist playlist`,
  time: `time moment minute hour day week weekend month year decade century morning afternoon evening night today
    tonight yesterday tomorrow monday tuesday wednesday thursday friday saturday sunday january february march july
    september october november december spring summer autumn winter percent cent mile way fact course example instance
    lot bit kind sort`,
};

const KINDS: ReadonlyMap<string, Kind> = new Map(
  Object.entries(NOUNS).flatMap(([kind, nouns]) => [...wordSet(nouns)].map((noun) => [noun, kind as Kind] as const)),
);

const KINDS_BY_ENDING: readonly [ending: RegExp, kind: Kind][] = [
  [/woman$/, 'woman'],
  [/...man$/, 'man'],
  [/...(ist|ian|grapher|keeper|holder|worker)$|-year-old$/, 'person'],
  [/...(er|or|ant|ee|an)$/, 'agent'],
];

const IRREGULAR_PLURALS = wordSet(`
  people children police cattle feet teeth mice geese oxen bacteria criteria phenomena fungi alumni clergy personnel`);
const SINGULARS_IN_S = wordSet('news gas lens chaos series species means diabetes bias canvas atlas alias');

export function isPluralNoun(noun: string): boolean {
  if (IRREGULAR_PLURALS.has(noun) || /(?<!o|speci|abdo)men$|women$/.test(noun)) return true;
  return /[^sui'.]s$/.test(noun) && !SINGULARS_IN_S.has(noun);
}

export function singularOf(plural: string): string {
  if (plural === 'children') return 'child';
  if (plural === 'police') return 'person';
  return plural
    .replace(/men$/, 'man')
    .replace(/ies$/, 'y')
    .replace(/wives$/, 'wife')
    .replace(/(?<=ss|sh|ch|x)es$|s$/, '');
}

export function listedKind(singular: string): Kind | undefined {
  return KINDS.get(singular) ?? KINDS.get(singular.replace(/\.$/, ''));
}

export function kindOfNoun(singular: string): Kind {
  return listedKind(singular) ?? KINDS_BY_ENDING.find(([ending]) => ending.test(singular))?.[1] ?? 'thing';
}

export function isHuman(kind: Kind): boolean {
  return kind === 'man' || kind === 'woman' || kind === 'person';
}
