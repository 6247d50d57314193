import type { ReviewData } from '../../report/html/review-page.ts';
import { nextPart } from '../common/parts.ts';
import { start } from '../common/start.tsx';
import { ReviewPage } from './page.tsx';

start(async () => <ReviewPage data={await nextPart<ReviewData>()} />);
