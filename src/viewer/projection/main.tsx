import type { ReportHeader, ReportPart } from '../../report/html/projection-data.ts';
import { nextPart } from '../common/parts.ts';
import { start } from '../common/start.tsx';
import { Corpus } from './corpus.ts';
import { ProjectionPage } from './page.tsx';

start(async () => {
  const corpus = new Corpus(await nextPart<ReportHeader>());
  corpus.add(await nextPart<ReportPart>());
  return <ProjectionPage corpus={corpus} />;
});
