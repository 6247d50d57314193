import type { StoredLink } from '../../../document/deep.ts';
import { childNamed, childText, type XmlElement } from '../../syntax/xml.ts';
import { listNamed, referredId, type TreeItem } from '../prague/lists.ts';

/** The alignment links that a node bears. `check` sees each reference. */
export function alignmentLinksOf(
  { id, element }: TreeItem,
  layer: StoredLink['layer'],
  check?: (reference: XmlElement) => void,
): StoredLink[] {
  return listNamed(element, 'alignment').flatMap((link) => {
    const counterpart = childNamed(link, 'counterpart.rf');
    if (!counterpart) return [];
    check?.(counterpart);
    return { layer, from: id, to: referredId(counterpart), type: childText(link, 'type') };
  });
}
