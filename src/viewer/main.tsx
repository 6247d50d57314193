import { render, type VNode } from 'preact';
import type { PageKind } from '../report/html/page.ts';
import type { ReportHeader, ReportPart } from '../report/html/projection-data.ts';
import type { PronounReportData, ReviewData } from '../report/html/pronoun-pages.ts';
import { nextPart, PAGE } from './common/parts.ts';
import { Corpus } from './projection/corpus.ts';
import { ProjectionPage } from './projection/page.tsx';
import { PronounPage } from './pronouns/page.tsx';
import { ReviewPage } from './review/page.tsx';

const PAGES: Record<PageKind, () => Promise<VNode>> = {
  async projection() {
    const corpus = new Corpus(await nextPart<ReportHeader>());
    corpus.add(await nextPart<ReportPart>());
    return <ProjectionPage corpus={corpus} />;
  },
  pronouns: async () => <PronounPage data={await nextPart<PronounReportData>()} />,
  review: async () => <ReviewPage data={await nextPart<ReviewData>()} />,
};

PAGES[PAGE.dataset.kind as PageKind]().then(
  (page) => render(page, PAGE),
  () => render(<p class="empty">This file is damaged, or the browser is too old to unpack it.</p>, PAGE),
);
