import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ReportPart, ShownMention } from '../../report/html/projection-data.ts';
import { hasMoreParts, nextPart } from '../common/parts.ts';
import { NOT_STORED, useStored } from '../common/stored.ts';
import type { Corpus } from './corpus.ts';
import { Draft, isInOutput } from './draft.ts';
import { added, inChain, reaching, targetWords, type Word } from './edits.ts';
import type { TextEvents } from './text-view.tsx';

/** What the reader looks at, and what they have corrected. */
export interface Session extends TextEvents {
  draft: Draft;
  isLoaded: boolean;
  selected?: ShownMention;
  word?: Word;
  pointed?: ShownMention;
  /** The row to scroll to. */
  goal?: { row: number };
  /** The next mention that is picked gives the selected one its entity. */
  isPicking: boolean;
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
  notice?: string;
}

const PICKING = 'Select any mention of the entity that it belongs to.';
const NOT_POSSIBLE = 'Not possible: a mention stays in its sentence and document, and may not repeat or cross another.';

export function useSession(corpus: Corpus): Session {
  const isLoaded = useRemainingParts(corpus);
  const edits = useStored<ShownMention[]>([]);
  const draft = useMemo(() => new Draft(corpus, edits.value), [edits.value, isLoaded]);
  const [focus, setFocus] = useState<Focus>({});
  const [pointed, onPoint] = useState<number | undefined>(undefined);
  const [goal, setGoal] = useState<{ row: number } | undefined>(undefined);
  const selected = draft.get(focus.id);

  const onChoose = (mention: ShownMention | undefined): void => {
    setFocus({ id: mention?.id });
    onPoint(undefined);
    setGoal(mention && { row: mention.row });
  };
  const onEdit = (edit: ShownMention | undefined): void => {
    if (edit) {
      edits.set([...edits.value, edit]);
      onChoose(edit);
    } else setFocus({ id: focus.id, notice: NOT_POSSIBLE });
  };
  const onPick: TextEvents['onPick'] = ({ id, word, withShift }) => {
    const picked = draft.get(id);
    const editable = selected && isInOutput(selected) ? selected : undefined;
    if (editable && withShift && word) onEdit(reaching(draft, editable, word));
    else if (editable && focus.isPicking && picked) onEdit(joined(draft, editable, picked));
    else setFocus(picked ? { id } : { word });
  };
  const undo = (): void => {
    edits.set(edits.value.slice(0, -1));
    onChoose(edits.value.at(-1));
  };
  return {
    draft,
    isLoaded,
    selected,
    word: focus.word,
    pointed: draft.get(pointed),
    goal,
    isPicking: focus.isPicking ?? false,
    notice: focus.notice ?? (edits.isAtRisk ? NOT_STORED : undefined),
    onPicking: (isPicking) => setFocus({ id: focus.id, isPicking, notice: isPicking ? PICKING : undefined }),
    onPoint,
    onPick,
    onChoose,
    onEdit,
    onAdd: (row) => onEdit(added(draft, targetWords(draft, row))),
    undo: edits.value.length > 0 ? undo : undefined,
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
