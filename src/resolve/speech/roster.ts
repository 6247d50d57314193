import { createNode } from '../../document/node.ts';
import { Cluster, type Member } from '../entities/cluster.ts';
import type { Linker } from '../entities/linker.ts';
import type { Members } from '../entities/members.ts';
import type { MentionReader } from '../entities/mention-traits.ts';
import { humanity } from '../entities/traits.ts';
import { labelKey } from './labels.ts';
import { holds, type RunningText, type Stretch } from './running-text.ts';
import type { Turn } from './turns.ts';

/** The speakers that labels or the file name. One name is one person, and two names are two. */
export class Roster {
  private readonly byName = new Map<string, Cluster>();

  constructor(
    private readonly text: RunningText,
    private readonly members: Members,
    private readonly reader: MentionReader,
    private readonly linker: Linker,
  ) {}

  speakerOf({ label, given }: Turn): Cluster | undefined {
    return label ? this.labelled(label) : given && this.given(given.speaker);
  }

  addresseeOf({ given }: Turn): Cluster | undefined {
    return given?.addressee ? this.given(given.addressee) : undefined;
  }

  private labelled(label: Stretch): Cluster {
    const key = labelKey(this.text, label);
    const known = this.byName.get(key)?.whole;
    const neighbours = this.members.inSentence(this.text.words[label.first].sentence);
    const member = neighbours.find(({ position }) => holds(label, position)) as Member;
    if (known && !member.cluster) this.linker.join(member, { cluster: known, probability: 1 });
    // "BERG:" may follow "ANNA BERG:".
    const mayBe = ({ label, isNameless, traits }: Cluster): boolean =>
      label === undefined ? !isNameless : traits.names.some(({ words }) => words.length > 1 && words.includes(key));
    const cluster = this.linker.place(member, (other) => Number(mayBe(other)));
    cluster.label ??= this.text.written(label);
    this.byName.set(key, cluster);
    return cluster;
  }

  private given(name: string): Cluster {
    const known = this.byName.get(name);
    if (known) return known.whole;
    const forms = name.split(/[\s_]+|(?<=\p{Ll})(?=\p{Lu})/u);
    const nodes = forms.map((form) => createNode({ sentence: 0, ord: 1, form, upos: 'PROPN' }));
    const [traits] = this.reader.describe({ mention: { nodes, head: nodes[0], headOrigin: 'inferred' } }).readings;
    const cluster = new Cluster();
    cluster.label = name;
    // "Speaker 1" and "A" are no names, and must not keep a real one out.
    if (humanity(traits) > 0) cluster.traits = traits;
    this.linker.names.add(cluster.traits.names, cluster);
    this.byName.set(name, cluster);
    return cluster;
  }
}
