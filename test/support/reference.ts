import { commands } from './help.ts';

const INTRODUCTION = `# Commands

This page is written from \`--help\` by \`npm run docs\`.

- \`-\` is standard input or output, \`.gz\` works everywhere, and a folder stands for the corpus files in it.
- Results go to standard output, messages to standard error. \`--quiet\` keeps only the warnings.
- The exit status is 0 when done, 1 for bad input, 2 for a bad call and 3 past \`--max-findings\`.
- The same input gives the same bytes, whatever \`--threads\` is.
- Scores in JSON are unrounded percentages. A \`signature\` names the version, models and settings behind a result.
`;

function flagLine(option) {
  const flags = option.argChoices ? option.flags.replace(/<.*>/, option.argChoices.join('|')) : option.flags;
  const { defaultValue = '-' } = option;
  return `- \`${flags}\`: ${option.description}${defaultValue === '-' ? '' : ` (default: ${defaultValue})`}`;
}

/** docs/commands.md. A flag is explained where it first stands; later commands only name it. */
export function reference() {
  const explained = new Set();
  const sections = commands().map(({ name, command }) => {
    const usage = command.registeredArguments.map((each) => {
      const word = `${each.name().toUpperCase()}${each.variadic ? '...' : ''}`;
      return each.required ? word : `[${word}]`;
    });
    const options = command.options.filter(({ long }) => long !== '--quiet');
    const known = options.filter((option) => explained.has(flagLine(option)));
    const lines = options.filter((option) => !known.includes(option)).map(flagLine);
    for (const line of lines) explained.add(line);
    return { name, command, usage, known, lines };
  });
  const flagsOf = ({ command }) => command.options.filter(({ long }) => long !== '--quiet').map(flagLine);
  const written = sections.map(({ name, command, usage, known, lines }, at) => {
    // The earlier command that has most of them is named, with what it has in excess.
    const own = new Set(flagsOf({ command }));
    const likes = sections.slice(0, at).map((other) => {
      const surplus = other.command.options.filter((option) => option.long !== '--quiet' && !own.has(flagLine(option)));
      const rest = known.filter((option) => !flagsOf(other).includes(flagLine(option)));
      return { other, surplus, rest, cost: surplus.length + rest.length + 4 };
    });
    const like = likes.sort((a, b) => a.cost - b.cost).find(({ cost }) => cost < known.length);
    const listed = (options) => options.map(({ long }) => `\`${long}\``).join(', ');
    const rest = like?.rest ?? known;
    const shared = [
      like &&
        `Takes the flags of \`${like.other.name}\`${like.surplus.length > 0 ? `, but not ${listed(like.surplus)}` : ''}.`,
      rest.length > 0 && `As above: ${listed(rest)}.`,
    ];
    const description = command.description().replace(/^./, (first) => first.toUpperCase());
    const summary = [`${description}.`, ...shared.filter(Boolean)].join(' ');
    return [`## \`${[name, ...usage].join(' ')}\``, summary, lines.join('\n')].filter(Boolean).join('\n\n');
  });
  return `${[INTRODUCTION.trimEnd(), ...written].join('\n\n')}\n`;
}
