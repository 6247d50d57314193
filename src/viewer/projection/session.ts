import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ReportPart, ShownMention } from '../../report/html/projection-data.ts';
import { hasMoreParts, nextPart } from '../common/parts.ts';
import { type Stored, useStored } from '../common/stored.ts';
import type { Corpus } from './corpus.ts';
import { Draft, isInOutput } from './draft.ts';
import { added, inChain, reaching, targetWords, type Word } from './edits.ts';
import type { TextEvents } from './text-view.tsx';
import { NO_WORK, OWN_WORK, type Work, withEdits } from './work.ts';

/** What the reader looks at, and what they have corrected. */
export interface Session extends TextEvents {
  draft: Draft;
  work: Stored<Work>;
  isLoaded: boolean;
  selected?: ShownMention;
  /** What the inspector shows and the keys act on: the mention pointed at, or else the selected one. */
  inspected?: ShownMention;
  word?: Word;
  /** The row whose selection must be in view. */
  goal?: { row: number };
  /** The next mention that is picked gives the selected one its entity. */
  isPicking: boolean;
  /** The selected mention was made here, so the reader did not go to it. */
  isNew: boolean;
  notice?: string;
  onPicking(isPicking: boolean): void;
  /** Selects a mention and scrolls to it. */
  onChoose(mention: ShownMention | undefined): void;
  onEdit(edit: ShownMention): void;
  undo?: () => void;
}

interface Focus {
  id?: number;
  word?: Word;
  isPicking?: boolean;
  isNew?: boolean;
  notice?: string;
}

const PICKING = 'Select any mention of the entity that it belongs to.';
const NOT_POSSIBLE = 'Not possible: a mention stays in its sentence and document, and may not repeat or cross another.';
const NOT_LOADED = 'The report is still being unpacked. Try again in a moment.';

export function useSession(corpus: Corpus): Session {
  const isLoaded = useRemainingParts(corpus);
  const work = useStored(OWN_WORK, NO_WORK);
  const { edits } = work.value;
  const draft = useMemo(() => new Draft(corpus, edits), [edits, isLoaded]);
  const [focus, setFocus] = useState<Focus>({});
  const [pointed, onPoint] = useState<number | undefined>(undefined);
  const [goal, setGoal] = useState<{ row: number } | undefined>(undefined);
  const selected = draft.get(focus.id);
  const inspected = (focus.isPicking ? undefined : draft.get(pointed)) ?? selected;

  const goTo = (next: Focus, row: number | undefined): void => {
    setFocus(next);
    onPoint(undefined);
    setGoal(row === undefined ? undefined : { row });
  };
  const onEdit = (edit: ShownMention | undefined): void => {
    if (edit && isLoaded) {
      work.change((before) => withEdits(before, corpus, [...before.edits, edit]));
      goTo({ id: edit.id, isNew: edit.id === focus.id ? focus.isNew : !draft.get(edit.id) }, edit.row);
    } else goTo({ ...focus, isPicking: false, notice: edit ? NOT_LOADED : NOT_POSSIBLE }, undefined);
  };
  const onPick: TextEvents['onPick'] = ({ id, word, withShift }) => {
    const picked = draft.get(id);
    const editable = selected && isInOutput(selected) ? selected : undefined;
    if (editable && withShift && word) onEdit(reaching(draft, editable, word));
    else if (editable && focus.isPicking && picked) onEdit(joined(draft, editable, picked));
    else goTo(picked ? { id } : { word }, (picked ?? word)?.row);
  };
  const undo = (): void => {
    const { id, row } = edits[edits.length - 1];
    work.change((before) => withEdits(before, corpus, before.edits.slice(0, -1)));
    goTo({ id, isNew: id < 0 }, row);
  };
  return {
    draft,
    work,
    isLoaded,
    selected,
    inspected,
    word: focus.word,
    goal,
    isPicking: focus.isPicking ?? false,
    isNew: focus.isNew ?? false,
    notice: focus.notice,
    onPicking: (isPicking) => {
      const isNew = focus.isNew && inspected === selected;
      setFocus({ id: inspected?.id, isNew, isPicking, notice: isPicking ? PICKING : undefined });
      onPoint(undefined);
    },
    onPoint,
    onPick,
    onChoose: (mention) => goTo({ id: mention?.id }, mention?.row),
    onEdit,
    onAdd: (row) => onEdit(added(draft, targetWords(draft, row))),
    undo: isLoaded && edits.length > 0 ? undo : undefined,
  };
}

function joined(draft: Draft, mention: ShownMention, { row, chain }: ShownMention): ShownMention | undefined {
  const document = draft.corpus.documentOf(row);
  const isNamed = document === draft.corpus.documentOf(mention.row) && document.chains[chain]?.name !== '';
  return isNamed ? inChain(draft, mention, chain) : undefined;
}

/** Unpacks the rest of the report once its beginning is drawn, and says whether that is done. */
function useRemainingParts(corpus: Corpus): boolean {
  const [isLoaded, setLoaded] = useState(!hasMoreParts());
  useEffect(() => {
    const load = async (): Promise<void> => {
      while (hasMoreParts()) corpus.add(await nextPart<ReportPart>());
      setLoaded(true);
    };
    void load();
  }, []);
  return isLoaded;
}
