import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['я', 'personal', 1, 'singular', 'subject'],
    ['меня мне мной', 'personal', 1, 'singular'],
    ['мы', 'personal', 1, 'plural', 'subject'],
    ['нас нам нами', 'personal', 1, 'plural'],
    ['ты', 'personal', 2, 'singular', 'subject'],
    ['тебя тебе тобой', 'personal', 2, 'singular'],
    ['вы', 'personal', 2, 'subject'],
    ['вас вам вами', 'personal', 2],
    ['он', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['она', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['оно', 'personal', 3, 'neuter', 'singular', 'subject'],
    ['его него ему нему им ним нем нём', 'personal', 3, 'masculine', 'neuter', 'singular'],
    ['ее её нее неё ей ней ею нею', 'personal', 3, 'feminine', 'singular'],
    ['они', 'personal', 3, 'plural', 'subject'],
    ['их них им ним ими ними', 'personal', 3, 'plural'],
    ['мо(й|я|е|ё|и|его|ей|ему|ю|им|ем|ём|их|ими)', 'possessive', 1, 'singular'],
    ['наш(|а|е|и|его|ей|ему|у|им|ем|их|ими)', 'possessive', 1, 'plural'],
    ['тво(й|я|е|ё|и|его|ей|ему|ю|им|ем|ём|их|ими)', 'possessive', 2, 'singular'],
    ['ваш(|а|е|и|его|ей|ему|у|им|ем|их|ими)', 'possessive', 2],
    ['его', 'possessive', 3, 'masculine', 'neuter', 'singular'],
    ['ее её', 'possessive', 3, 'feminine', 'singular'],
    ['их', 'possessive', 3, 'plural'],
    ['сво(й|я|е|ё|и|его|ей|ему|ю|им|ем|ём|их|ими)', 'reflexive-possessive'],
    ['себя себе собой', 'reflexive'],
    ['этот тот', 'demonstrative', 'masculine', 'singular', 'subject'],
    ['эта та', 'demonstrative', 'feminine', 'singular', 'subject'],
    ['это то', 'demonstrative', 'neuter', 'singular', 'subject'],
    ['эти те', 'demonstrative', 'plural', 'subject'],
    ['эт(ого|ому|им|ом|ой|у|их|ими) того тому тем том той ту тех теми', 'demonstrative'],
    ['котор(ый|ая|ое|ые|ого|ому|ым|ом|ой|ую|ых|ыми) кто что', 'relative', 'subject'],
    ['чей чья чье чьи где куда', 'relative'],
  ],
  wordClasses: {
    determiner: `эт(от|а|и|ого|ому|им|ом|ой|у|их|ими) тот та те той ту тех кажд(ый|ая|ое|ого|ой) весь вся все
      всех всей всего некотор(ые|ых) так(ой|ая|ое|ие|их|ого) несколько мног(о|ие|их) оба обе`,
    preposition: `в во на с со из к ко о об обо у до от по для при за перед через под над между без против после
      около среди из-за вместо кроме`,
    coordinator: 'и а но или ни либо однако &',
    subordinator: 'что чтобы когда если потому поскольку хотя пока как чем ли почему',
    auxiliary: `быть есть был(|а|о|и) буд(у|ет|ем|ут) бы может могут мог(|ла|ло|ли) должен должн(а|о|ы) является
      являются`,
    particle: `не никогда также тоже только лишь очень уже еще ещё снова тогда теперь сейчас здесь там так
      всегда часто же даже ведь`,
  },
};
