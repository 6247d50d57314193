import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: '父 兄 弟 夫 息子',
  women: '母 姉 妹 妻 娘',
  titles: '先生 教授',
  pair: '二人',
  towards: 'に',
  reporting: '言[っいう] 答え 尋ね 聞[いき] 叫[んび] 話し? 述べ 語[っり]',
};
