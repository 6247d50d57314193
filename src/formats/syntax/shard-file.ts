import { crc32 } from 'node:zlib';
import { AntecedeError } from '../../support/errors.ts';
import { readBytes } from '../../support/input.ts';
import type { ShardMark } from '../../support/shard.ts';

const FORMAT_VERSION = 1;
const HEADER = /^# antecede_shard = v(\d+) (?:([1-9]\d{0,5})\/([1-9]\d{0,5}) run=(\w+) crc32=(\d+)\n)?/;
const LONGEST_HEADER = 200;

export interface ShardFile extends ShardMark {
  file: string;
  headerBytes: number;
  checksum: number;
}

/** The first line of a shard whose content is in the file `body`. In CoNLL-U it is a comment. */
export async function shardHeader({ index, count, run }: ShardMark, body: string): Promise<string> {
  const checksum = await checksumOf(readBytes(body));
  return `# antecede_shard = v${FORMAT_VERSION} ${index}/${count} run=${run} crc32=${checksum}\n`;
}

async function checksumOf(chunks: AsyncIterable<Buffer>): Promise<number> {
  let checksum = 0;
  for await (const chunk of chunks) checksum = crc32(chunk, checksum);
  return checksum;
}

export async function startOfFile(file: string): Promise<string> {
  let start = '';
  for await (const chunk of readBytes(file)) {
    start += chunk.toString('latin1', 0, LONGEST_HEADER);
    if (start.length >= LONGEST_HEADER) break;
  }
  return start;
}

export async function openShard(file: string): Promise<ShardFile> {
  const [header = '', version, index, count, run, checksum] = HEADER.exec(await startOfFile(file)) ?? [];
  if (Number(version) > FORMAT_VERSION) {
    const hint = 'merge with the release that made the shards';
    throw new AntecedeError('UNSUPPORTED', `the shard has the newer format version ${version}`, {
      file,
      line: 1,
      hint,
    });
  }
  if (run === undefined || Number(index) > Number(count)) {
    const hint = 'give the unchanged outputs of a command run with { shard }';
    throw new AntecedeError('BAD_FORMAT', 'the file does not start as a shard does', { file, line: 1, hint });
  }
  return {
    file,
    index: Number(index),
    count: Number(count),
    run,
    headerBytes: header.length,
    checksum: Number(checksum),
  };
}

/** The shard's content after its first line. */
export async function* shardBody({ file, headerBytes }: ShardFile): AsyncGenerator<Buffer> {
  let toSkip = headerBytes;
  for await (const chunk of readBytes(file)) {
    const content = chunk.subarray(toSkip);
    toSkip -= chunk.length - content.length;
    if (content.length > 0) yield content;
  }
}

export async function checkShardBody(shard: ShardFile): Promise<void> {
  const { file, index, count, checksum } = shard;
  if ((await checksumOf(shardBody(shard))) === checksum) return;
  throw new AntecedeError('BAD_FORMAT', `shard ${index}/${count} is truncated or was changed`, {
    file,
    hint: `make it again with { shard } ${index}/${count}`,
  });
}
