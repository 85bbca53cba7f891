// An id is also a word: in formulas, and for a stat, a resource or a damage type, as a field's name or a choice.
import { FORMULA_NAMES, sideOf, SUBJECTS, type FieldType, type FixedName } from '@quintain/model';
import { FormulaFault, parseFormula, type Syntax } from '../formulas/syntax';
import { canonical } from '../names';
import { isFormulaText } from '../reading/quantities';
import { scalar, textOf, type Node } from '../syntax/nodes';
import { PLAIN_WORD } from '../tables/own-game';
import type { PackSection } from '../tables/sections';
import { partType } from './paths';

export interface Renaming {
  readonly section: PackSection;
  readonly from: string;
  readonly to: string;
}

/** What an entry may be called. A resource is two stats as well. */
type Role = PackSection | 'tags';

const ID = /'[^']*'|"[^"]*"|[\p{L}\d_]+(?:\s*\.\s*[\p{L}\d_]+)*/uy;

function renamed(
  { section, from, to }: Renaming,
  role: string | undefined,
  word: string,
): string | undefined {
  const isName = ['stats', 'resources', 'damageTypes'].includes(section);
  const is = (name: string): boolean => (isName ? word.toLowerCase() === name.toLowerCase() : word === name);
  if (section === 'resources' && role === 'stats' && is(`${from}Regen`)) return `${to}Regen`;
  const roles: Role[] = [
    section,
    section === 'resources' ? 'stats' : section === 'damageTypes' ? 'tags' : section,
  ];
  return roles.includes(role as Role) && is(from) ? to : undefined;
}

/** The new text of each name or id that changes, by where it starts. */
function changesIn(syntax: Syntax, renaming: Renaming): [at: number, text: string][] {
  if (syntax.kind === 'operation') return syntax.operands.flatMap((operand) => changesIn(operand, renaming));
  if (syntax.kind !== 'name') return [];
  const { at, words, given } = syntax;
  const first = words.length > 1 && canonical(SUBJECTS, words[0]!) ? 1 : 0;
  if (!given) {
    const roles =
      words[first] === 'weapon'
        ? []
        : ['stats', /^(max|share)$/i.test(words.at(-1)!) ? undefined : 'damageTypes'];
    const now = words.map((word, index) => renamed(renaming, roles[index - first], word) ?? word);
    return now.join() === words.join() ? [] : [[at, now.join('.')]];
  }
  const fixed = canonical(FORMULA_NAMES, words[first]!) as FixedName | undefined;
  const takes = words[0]!.toLowerCase() === 'curve' ? 'curves' : fixed && FORMULA_NAMES[fixed].takes;
  const rest = given.slice(takes ? 1 : 0).flatMap((operand) => changesIn(operand, renaming));
  const id = given[0]!;
  const to =
    takes &&
    renamed(renaming, takes, id.kind === 'quoted' ? id.text : id.kind === 'name' ? id.words.join('.') : '');
  return to ? [[id.at, PLAIN_WORD.test(to) ? to : `'${to.replace(/['\\]/g, '\\$&')}'`], ...rest] : rest;
}

function inFormula(text: string, renaming: Renaming): string {
  try {
    return changesIn(parseFormula(text), renaming).reduceRight((formula, [at, word]) => {
      ID.lastIndex = at;
      return formula.slice(0, at) + word + formula.slice(at + ID.exec(formula)![0].length);
    }, text);
  } catch (error) {
    if (error instanceof FormulaFault) return text;
    throw error;
  }
}

/** The same node if it does not have the word. */
export function withWordRenamed(given: FieldType | undefined, node: Node, renaming: Renaming): Node {
  const type = given?.kind === 'either' ? sideOf(given, node.kind) : given;
  if (!type) return node;
  if (node.kind === 'scalar') {
    const text = textOf(node) ?? '';
    const role = type.kind === 'choice' ? type.plus : type.kind === 'tag' ? 'tags' : undefined;
    const now =
      'formula' in type && isFormulaText(node)
        ? inFormula(text, renaming)
        : (renamed(renaming, role, text) ?? text);
    return now === text ? node : scalar(now);
  }
  if (node.kind === 'list') {
    const items = node.items.map((item) => withWordRenamed(partType(type, node, '0'), item, renaming));
    return items.every((item, index) => item === node.items[index]) ? node : { ...node, items };
  }
  const pairs = Array.from(node.pairs, ([name, pair]) => {
    const value = withWordRenamed(partType(type, node, name), pair.value, renaming);
    return [
      renamed(renaming, type.kind === 'record' ? type.plus : undefined, name) ?? name,
      { ...pair, value },
    ] as const;
  });
  return pairs.every(([name, { value }]) => value === node.pairs.get(name)?.value)
    ? node
    : { ...node, pairs: new Map(pairs) };
}
