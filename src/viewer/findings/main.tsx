import type { FindingsData } from '../../report/html/findings-report.ts';
import { nextPart } from '../common/parts.ts';
import { start } from '../common/start.tsx';
import { FindingsPage } from './page.tsx';

start(async () => <FindingsPage data={await nextPart<FindingsData>()} />);
