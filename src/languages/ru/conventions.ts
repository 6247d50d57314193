import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'г гг ул тыс проф стр',
  quotes: '«» „“',
  shortForms: `им рис табл см ср англ нем фр лат греч укр франц исп итал яп кит букв обл пос дер оз ок род ум акад
    ген св тел руб коп долл млн млрд чел экз изд ред напр реж вв кв корп пер просп`,
  leadingForms: 'проф ул т.е т.н',
  closingForms: 'др пр т.д т.п',
  openers: 'однако затем потом позже позднее кроме сейчас сегодня также поэтому',
};
