/** A lead with a greater p may be chance. */
const SIGNIFICANCE = 0.05;

/** Two systems, by their places among the names, and how much better the second is. */
export interface Lead {
  first: number;
  second: number;
  gain: number;
  p: number;
}

/** Says in words which of the differences between neighbours in a ranking mean something. */
export function leadsInWords(names: readonly string[], ranking: readonly number[], leads: readonly Lead[]): string[] {
  return ranking.slice(1).flatMap((behind, at) => {
    const ahead = ranking[at];
    const lead = leads.find(({ first, second }) => [first, second].every((one) => one === ahead || one === behind));
    if (!lead) return [];
    const [a, b, p] = [names[ahead], names[behind], `p = ${lead.p.toFixed(3)}`];
    if (lead.gain === 0) return `${a} and ${b} are level.`;
    if (lead.p < SIGNIFICANCE) return `${a} is better than ${b}: chance hardly explains its lead (${p}).`;
    return `The lead of ${a} over ${b} means nothing: on this text it may well be chance (${p}).`;
  });
}
