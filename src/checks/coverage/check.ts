import { DESCRIPTIONS } from '../../align/faulty-lines/faults.ts';
import { type Bead, wordsIn } from '../../document/alignment.ts';
import { sentenceText } from '../../document/sentence.ts';
import { probabilityOf, type Weights } from '../../learn/linear/model.ts';
import { lazyWeights } from '../../learn/linear/stored.ts';
import type { Suspicion } from '../check.ts';
import type { Examination } from '../examine.ts';
import { DEFAULT_THRESHOLD } from '../finding.ts';
import { FEATURES, type InnerSentence, innerSentences } from './sentences.ts';
import stored from './weights.json' with { type: 'json' };

/** These faults are stated only where they are plain, or at least this likely. */
const PROBABILITIES = { missing: 1, untranslated: 0.8, incomplete: 0.85, garbled: 0.9, shifted: 0.9 };
const LONGEST_QUOTED = 60;

const shippedWeights = lazyWeights(stored, FEATURES);

/** Finds the lines that are no translation, and the sentences that a line has lost or left as they were. */
export function checkCoverage(examination: Examination, weights: Weights = shippedWeights()): Suspicion[] {
  const { source, target, faults, trees } = examination;
  // Only the encoder's links tell which sentence a line lacks.
  const sentences = trees ? innerSentences(examination) : undefined;
  return examination.beads.flatMap((bead): Suspicion[] => {
    const fault = faults.get(bead);
    const inside = (sentences?.get(bead) ?? []).map((inner) => suspicionOf(inner, bead, weights));
    const isExplained = fault === 'incomplete' && inside.some(({ probability }) => probability >= DEFAULT_THRESHOLD);
    if (!fault || isExplained) return inside;
    return [
      {
        bead,
        words: wordsIn(target, bead.target),
        probability: PROBABILITIES[fault],
        reason: `${DESCRIPTIONS[fault].replace(/^./, (first) => first.toUpperCase())}.`,
        conflicts: [{ side: 'source', words: wordsIn(source, bead.source) }],
      },
    ];
  });
}

function suspicionOf({ sentence, after, copy, features }: InnerSentence, bead: Bead, weights: Weights): Suspicion {
  const letters = [...sentenceText(sentence)];
  const text = `"${letters.slice(0, LONGEST_QUOTED).join('')}${letters.length > LONGEST_QUOTED ? '…' : ''}"`;
  const common = { bead, conflicts: [{ side: 'source' as const, words: sentence.words }] };
  return copy
    ? { ...common, words: copy.words, probability: PROBABILITIES.untranslated, reason: `${text} is left untranslated.` }
    : { ...common, after, probability: probabilityOf(features, weights), reason: `${text} has no translation.` };
}
