// One file, so that all share a browser: starting one costs as much as several tests.
import './correcting.suite.ts';
import './findings-page.suite.ts';
import './kept-corrections.suite.ts';
import './projection-page.suite.ts';
import './random-corrections.suite.ts';
import './random-work.suite.ts';
import './replaced-pages.suite.ts';
import './resolved-text.suite.ts';
import './review-page.suite.ts';
