import type { Item } from './items.ts';
import type { Emit } from './surface-features.ts';

/** The names are stored in saved aligners, so their meanings must not change. */
export const TREE_FEATURES: readonly string[] = [
  ...['parents linked*', 'under phrase*', 'path *', 'tags * *', 'lemmas * *', '* to * under *'],
  ...['role', 'gender', 'number'].flatMap((name) => [`${name}s * *`, `same ${name}`, `other ${name}`]),
];

/** Bounds on the search, so that neither a deep nor a flat tree makes it slow. */
const LONGEST_PATH = 5;
const MOST_VISITED = 300;
const HIGHEST_CLIMB = 12;

/** The features of Novák and Žabokrtský (2014) that need tags or trees, for each candidate of `item`. */
export function treeFeaturesFor(item: Item): (candidate: Item, emit: Emit) => void {
  const paths = shortestPaths(item);
  const phrase = phraseHead(item);
  return (candidate, emit) => {
    nodeFeatures(item, candidate, emit);
    const joined = (name: string): void => {
      emit(name);
      emit(`${name} from ${item.lemma}`);
      emit(`${name} to ${candidate.lemma}`);
    };
    if (item.parents.some(({ linked }) => linked.some((other) => candidate.parents.includes(other)))) {
      joined('parents linked');
      emit(`parents linked ${item.role} ${candidate.role}`);
      if (item.role === candidate.role) emit('parents linked, same role');
    }
    if (item.parents.length === 0) return;
    const isInPhrase = (other: Item): boolean => other !== item && phraseHead(other) === phrase;
    const above = ancestry(candidate);
    if (above.some(({ linked }) => linked.includes(phrase))) joined('under phrase head');
    if (above.some(({ linked }) => linked.some(isInPhrase))) joined('under phrase');
    const path = paths.get(candidate);
    emit(`path length ${path?.length ?? 'far'}`);
    if (path) emit(`path ${path}`);
  };
}

function nodeFeatures(item: Item, candidate: Item, emit: Emit): void {
  if (candidate.tag) {
    emit(`tags ${item.tag} ${candidate.tag}`);
    emit(`lemmas ${item.lemma} ${candidate.lemma}`);
    emit(`${item.kind} to ${candidate.node.upos} under ${candidate.parents[0]?.node.upos ?? 'root'}`);
  }
  for (const name of ['role', 'gender', 'number'] as const) {
    if (!item[name] || !candidate[name]) continue;
    emit(`${name}s ${item[name]} ${candidate[name]}`);
    emit(item[name] === candidate[name] ? `same ${name}` : `other ${name}`);
  }
}

/** The item and those above it. */
function ancestry(item: Item): Item[] {
  const line = [item];
  for (let above = item.parents[0]; above && line.length < HIGHEST_CLIMB; above = above.parents[0]) line.push(above);
  return line;
}

/** The highest ancestor below a verb. */
function phraseHead(item: Item): Item {
  const line = ancestry(item);
  return line.find(({ parents: [parent] }) => !parent || ['VERB', 'AUX'].includes(parent.node.upos)) ?? item;
}

/** For each item opposite, the shortest way there over one link: a letter for each Parent, Child or Link step. */
function shortestPaths(start: Item): Map<Item, string> {
  const paths = new Map([[start, '']]);
  // A map's iterator also visits what is added meanwhile, which makes this a breadth-first search.
  for (const [item, path] of paths) {
    if (path.length === LONGEST_PATH) break;
    const steps = { L: path.includes('L') ? [] : item.linked, P: item.parents, C: item.children };
    for (const [letter, neighbours] of Object.entries(steps)) {
      for (const next of neighbours) {
        if (paths.size === MOST_VISITED) return paths;
        if (!paths.has(next)) paths.set(next, path + letter);
      }
    }
  }
  return paths;
}
