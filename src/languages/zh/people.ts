import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: '先生 父亲 爸爸 哥哥 弟弟 丈夫 儿子 男人',
  women: '女士 小姐 夫人 母亲 妈妈 姐姐 妹妹 妻子 女儿 女人',
  titles: '老师 医生 教授',
  pair: '两人 俩',
  towards: '对 向 跟',
  reporting: '[说說问問答喊叫]道? 回答 表示 告诉',
};
