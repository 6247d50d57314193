import type { WordLists } from '../word-lists.ts';

/** Written and spoken forms. Texts often have the Arabic letters for Persian "ye" and "kaf", so both are listed. */
export const words: WordLists = {
  pronouns: [
    ['من منم', 'personal', 1, 'singular', 'subject'],
    ['مرا منو بهم ازم برام برا(ی|ي)م باهام', 'personal', 1, 'singular'],
    ['ما', 'personal', 1, 'plural', 'subject'],
    ['مارو بهمون ازمون برامون باهامون', 'personal', 1, 'plural'],
    ['تو', 'personal', 2, 'singular', 'subject'],
    ['ترا تورو بهت ازت برات برا(ی|ي)ت باهات', 'personal', 2, 'singular'],
    ['شما شماها', 'personal', 2, 'subject'],
    ['شمارو بهتون ازتون براتون باهاتون', 'personal', 2],
    ['او و(ی|ي) اون اونم', 'personal', 3, 'singular', 'subject'],
    ['اونو بهش ازش براش برا(ی|ي)ش باهاش', 'personal', 3, 'singular'],
    ['آنها آن‌ها آنان ا(ی|ي)شان اونا اونها', 'personal', 3, 'plural', 'subject'],
    ['اونارو بهشون ازشون براشون باهاشون', 'personal', 3, 'plural'],
    ['من ما', 'possessive', 1],
    ['تو شما', 'possessive', 2],
    ['او و(ی|ي) آن اون آنها آن‌ها آنان اونا', 'possessive', 3],
    ['خود(|م|ت|ش|مان|تان|شان|مون|تون|شون|مو|تو|شو) خو(ی|ي)ش', 'reflexive'],
    ['خود(|م|ت|ش|مان|تان|شان|مون|تون|شون) خو(ی|ي)ش', 'reflexive-possessive'],
    ['ا(ی|ي)ن ا(ی|ي)نو آن اون', 'demonstrative', 'singular', 'subject'],
    ['ا(ی|ي)نها ا(ی|ي)نا این‌ها', 'demonstrative', 'plural', 'subject'],
    ['ا(ی|ي)نجا آنجا اونجا', 'demonstrative'],
  ],
  wordClasses: {
    determiner: 'ا(ی|ي)ن آن اون هم(ی|ي)ن همان همون هر همه ه(ی|ي)چ چند یک يك يک (ی|ي)ه',
    preposition: 'از به با در بر برا(ی|ي) تا رو(ی|ي) تو(ی|ي) بدون درباره مثل واسه را رو',
    coordinator: 'و (ی|ي)ا اما ول(ی|ي)',
    subordinator: '(ک|ك)ه اگر اگه چون وقت(ی|ي) ز(ی|ي)را',
    auxiliary: 'است ست هست ن(ی|ي)ست بود شد شده باشد خواهد با(ی|ي)د',
    particle: 'م(ی|ي) نم(ی|ي) ها ها(ی|ي) (ی|ي) ا(ی|ي) نه هم ن(ی|ي)ز فقط خیلی خيلي هنوز',
  },
};
