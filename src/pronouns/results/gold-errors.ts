import type { DocumentPair } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import type { Annotation } from '../annotate.ts';
import { beadViews } from '../chain/bead-view.ts';
import type { SourcePronoun } from '../source/pronouns.ts';

/** Nodes of two readings of one text are told apart by place alone. */
function placeOf({ sentence, ord }: Node): string {
  return `${sentence}:${ord}`;
}

function headPlaces(pronoun: SourcePronoun | undefined): string {
  return pronoun?.antecedents[0]?.heads.map(placeOf).join() ?? '';
}

/** The pronouns whose antecedent's head is not the one that the gold annotation gives. */
export function withWrongHead(pronouns: readonly SourcePronoun[], gold: readonly SourcePronoun[]): Set<SourcePronoun> {
  const goldAt = new Map(gold.map((pronoun) => [placeOf(pronoun.word), pronoun]));
  return new Set(
    pronouns.filter(
      (pronoun) => pronoun.entity && headPlaces(pronoun) !== headPlaces(goldAt.get(placeOf(pronoun.word))),
    ),
  );
}

/** How many antecedents were given a translation that the gold links do not give them, or none where they do. */
export function countWrongTranslations(annotations: readonly Annotation[], gold: DocumentPair): number {
  const viewOf = beadViews(gold);
  return annotations.filter(({ pronoun, referents }) => {
    if (referents.length === 0) return false;
    const heads = pronoun.antecedents[0].heads.map(
      ({ sentence, ord }) => gold.source.sentences[sentence].words[ord - 1],
    );
    const right = heads.flatMap((head) => viewOf(head).alignedTo(head)).map(placeOf);
    const found = referents[0].words.map(placeOf);
    return found.length > 0 ? found.some((place) => !right.includes(place)) : right.length > 0;
  }).length;
}
