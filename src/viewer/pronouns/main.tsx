import type { PronounReportData } from '../../report/html/pronoun-pages.ts';
import { nextPart } from '../common/parts.ts';
import { start } from '../common/start.tsx';
import { PronounPage } from './page.tsx';

start(async () => <PronounPage data={await nextPart<PronounReportData>()} />);
