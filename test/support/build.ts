import { execFileSync } from 'node:child_process';

// Worker threads, pages and the command line run from dist/, so tests start from a fresh build.
export default function build() {
  execFileSync('npm', ['run', '--silent', 'build'], { stdio: 'inherit' });
}
