import { Refusal, type Path, type Place, type Written } from '@quintain/model';
import { refusalAt } from './events';
import { childOf, pairOf, placeOf, scalar, textOf, toWritten, type Node } from './nodes';
import { parseFile, newParseTotals } from './parse-file';

export function parseDocument(text: string, fileName: string): Node {
  const totals = newParseTotals();
  const { file, documents } = parseFile(fileName, text, totals);
  const [first, second] = documents;
  if (totals.faults.length > 0) throw new Refusal(totals.faults);
  if (second) throw refusalAt(file, second.start, 'syntax', 'Only one document is allowed here.');
  return first ?? scalar(null);
}

function* scalarsIn(node: Node): Generator<Node> {
  if (node.kind === 'scalar') yield node;
  else if (node.kind === 'list') for (const item of node.items) yield* scalarsIn(item);
  else for (const { key, value } of node.pairs.values()) yield* [key, ...scalarsIn(value)];
}

/** One YAML or JSON document that is no part of a pack, within the limits of a pack. */
export class WrittenDocument {
  private readonly root: Node;

  constructor(text: string, fileName: string) {
    this.root = parseDocument(text, fileName);
  }

  get written(): Written {
    return toWritten(this.root);
  }

  /** Where this value, or else its nearest parent, is written. */
  locate(path: Path): Place {
    let [node, found]: (Node | undefined)[] = [this.root, this.root];
    for (const step of path) {
      found = pairOf(node, String(step))?.key ?? childOf(node, step) ?? found;
      node = childOf(node, step);
    }
    return placeOf(found);
  }

  /** Where a key or a value is first this text, if anywhere. */
  find(text: string): Place | undefined {
    for (const node of scalarsIn(this.root)) if (textOf(node) === text) return placeOf(node);
    return undefined;
  }
}
