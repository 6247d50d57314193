import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['аз', 'personal', 1, 'singular', 'subject'],
    ['мен мене ме ми', 'personal', 1, 'singular'],
    ['ние ний', 'personal', 1, 'plural', 'subject'],
    ['нас ни нам', 'personal', 1, 'plural'],
    ['ти', 'personal', 2, 'singular', 'subject'],
    ['теб тебе', 'personal', 2, 'singular'],
    ['вие', 'personal', 2, 'subject'],
    ['вас ви вам', 'personal', 2],
    ['той', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['тя', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['то', 'personal', 3, 'neuter', 'singular', 'subject'],
    ['него го му нему', 'personal', 3, 'masculine', 'neuter', 'singular'],
    ['нея я ѝ й', 'personal', 3, 'feminine', 'singular'],
    ['те', 'personal', 3, 'plural', 'subject'],
    ['тях ги им', 'personal', 3, 'plural'],
    ['те', 'personal', 2, 'singular'],
    ['ми мо(й|я|е|и|ят|ята|ето|ите)', 'possessive', 1, 'singular'],
    ['ни наш(|а|е|и|ия|ият|ата|ето|ите)', 'possessive', 1, 'plural'],
    ['ти тво(й|я|е|и|ят|ята|ето|ите)', 'possessive', 2, 'singular'],
    ['ви ваш(|а|е|и|ия|ият|ата|ето|ите)', 'possessive', 2],
    ['му негов(|а|о|и|ия|ият|ата|ото|ите)', 'possessive', 3, 'masculine', 'neuter', 'singular'],
    ['ѝ й неин нейн(а|о|и|ия|ият|ата|ото|ите)', 'possessive', 3, 'feminine', 'singular'],
    ['им техен техн(и|ия|ият|ите) тяхн(а|о|ата|ото)', 'possessive', 3, 'plural'],
    ['си сво(й|я|е|и|ят|ята|ето|ите)', 'reflexive-possessive'],
    ['се си себе', 'reflexive'],
    ['този тази това тези тоя тая тия онзи онази онова онези', 'demonstrative', 'subject'],
    ['който която което които кой коя кое кои какво', 'relative', 'subject'],
    ['когото чийто чиято чието чиито където', 'relative'],
  ],
  wordClasses: {
    determiner: `този тази това тези онзи онази онези всеки всяка всяко всички(|те) няко(й|я|е|и) няколко
      никак(ъв|ва|во|ви) такъв такава такова такива един една едно много`,
    preposition: `на в във с със за от до по при към без пред през под над след преди между срещу според около чрез
      сред зад върху против поради заради у освен извън въпреки като`,
    coordinator: 'и а но или нито ала обаче &',
    subordinator: 'че ако щом защото когато докато макар както дали как защо',
    auxiliary: `съм е сме сте са бях беше бе бяха бил(|а|о|и) бъд(а|е|ат|ем) ще би биха може могат трябва`,
    particle: 'да не ли никога също само дори вече още пак тогава сега тук там така винаги',
  },
};
