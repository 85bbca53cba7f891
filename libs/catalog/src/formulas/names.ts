// Gives the names in a formula their meanings, by the pack's vocabulary and by where the formula stands.
import { FORMULA_FUNCTIONS, FORMULA_NAMES, isWithinScope, PRECEDENCE, SUBJECTS } from '@quintain/model';
import type {
  Expression,
  FixedName,
  FormulaScope,
  FunctionName,
  NameExpression,
  StatKind,
  Subject,
} from '@quintain/model';
import { canonical, namesIn } from '../names';
import type { Vocabulary } from '../reading/vocabulary';
import { quote } from '../syntax/nodes';
import { FormulaFault, type Syntax } from './syntax';

type Name = Extract<Syntax, { kind: 'name' }>;

/** Takes the id of an entry that a formula names, and returns it as it is held, or nothing if there is no such entry. */
export type Refer = (section: 'stats' | 'statuses' | 'skills' | 'curves', id: string) => string | undefined;

const FLAGS: Readonly<Record<string, number>> = { true: 1, false: 0 };
const POOL_PARTS = ['max', 'share'];
/** These are a number only together with a skill's own amounts. */
const WITHOUT_VALUE: ReadonlySet<string> = new Set(['damage', 'healingDone', 'duration', 'cost', 'cooldown']);

/** Words that a pack's stat or resource may not be called. */
export const RESERVED_WORDS: readonly string[] = [
  ...Object.keys(FORMULA_NAMES).map((name) => name.split('.')[0]!),
  ...Object.keys(FORMULA_FUNCTIONS),
  ...Object.keys(FLAGS),
  ...SUBJECTS,
  'and',
  'or',
  'not',
];

const WHAT_SCOPES_READ: Readonly<Record<FormulaScope, string>> = {
  level: 'only `level` and curves can be read',
  stats: 'only stats and levels can be read, and not the state of the fight',
  actor: 'no skill is in use',
  skill: 'nothing has been paid or hit yet',
  use: 'no hit is in hand',
  roll: 'the hit has not been dealt yet',
  hit: '',
};

/** `life < 20%` would ask for a fifth of one point. */
function checkComparison(at: number, sides: readonly Expression[]): void {
  const pool = sides.find((side): side is NameExpression => side.kind === 'name' && side.name === 'pool');
  if (!pool || !sides.some((side) => side.kind === 'number' && side.unit === 'share' && side.value !== 0))
    return;
  const name = pool.of === 'self' ? pool.id : `${pool.of}.${pool.id}`;
  throw new FormulaFault(at, `${name} is an amount. To compare with a percentage, write ${name}.share.`);
}

export class NameResolver {
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly scope: FormulaScope,
    private readonly refer: Refer,
  ) {}

  resolve(syntax: Syntax): Expression {
    switch (syntax.kind) {
      case 'number':
        return { kind: 'number', value: syntax.value, unit: syntax.unit };
      case 'quoted':
        throw new FormulaFault(
          syntax.at,
          "Text in quotes can only be an id, as in `remains('spell:flame')`.",
        );
      case 'operation': {
        const operands = syntax.operands.map((one) => this.resolve(one));
        if (PRECEDENCE[syntax.operator] === PRECEDENCE['<']) checkComparison(syntax.at, operands);
        return { kind: 'operation', operator: syntax.operator, operands };
      }
      case 'name':
        return this.name(syntax);
    }
  }

  private name(syntax: Name): Expression {
    const whole = syntax.words.join('.');
    const called = canonical(FORMULA_FUNCTIONS, whole) as FunctionName | undefined;
    if (called !== undefined) return this.call(called, syntax);
    const flag = canonical(FLAGS, whole);
    if (flag !== undefined && !syntax.given) return { kind: 'number', value: FLAGS[flag]!, unit: 'number' };
    const of = (syntax.words.length > 1 && (canonical(SUBJECTS, syntax.words[0]!) as Subject)) || 'self';
    const [name, scope] = this.ofActor(syntax, of, syntax.words.slice(of === 'self' ? 0 : 1));
    const needed = of === 'target' ? 'actor' : of === 'owner' && scope === 'level' ? 'stats' : scope;
    if (isWithinScope(needed, this.scope)) return name;
    const size =
      name.name === 'pool' && of !== 'target' && this.scope === 'stats' ? ` Its size is ${whole}.max.` : '';
    throw new FormulaFault(
      syntax.at,
      `${quote(whole)} means nothing here, where ${WHAT_SCOPES_READ[this.scope]}.${size}`,
    );
  }

  private call(name: FunctionName, { at, given = [] }: Name): Expression {
    const [least, most] = FORMULA_FUNCTIONS[name].operands;
    if (given.length < least || given.length > most) {
      const wanted = `${least}${most > least ? ' or more' : ''} value${least > 1 ? 's' : ''}`;
      throw new FormulaFault(at, `${name} takes ${wanted} in parentheses, but is given ${given.length}.`);
    }
    if (name === 'curve')
      return { kind: 'curve', id: this.entryId('curves', given[0]!), operands: [this.resolve(given[1]!)] };
    return { kind: 'operation', operator: name, operands: given.map((one) => this.resolve(one)) };
  }

  /** The name, and the least scope in which it means something. */
  private ofActor(syntax: Name, of: Subject, words: readonly string[]): [NameExpression, FormulaScope] {
    const { at, given } = syntax;
    const whole = quote(syntax.words.join('.'));
    const fixed = canonical(FORMULA_NAMES, words.join('.')) as FixedName | undefined;
    const { takes, scope, ofActor } = fixed
      ? FORMULA_NAMES[fixed]
      : ({} as Partial<(typeof FORMULA_NAMES)[FixedName]>);
    if (takes && given?.length !== 1) throw new FormulaFault(at, `${whole} takes one id in parentheses.`);
    if (fixed === undefined) {
      const found = this.statOrPool(syntax, of, words);
      if (!given) return found;
    }
    if (!takes && given)
      throw new FormulaFault(at, `${whole} takes nothing in parentheses. To multiply, write *.`);
    if (of !== 'self' && !ofActor) throw new FormulaFault(at, `${fixed} cannot be read of the ${of}.`);
    const id =
      takes && (takes === 'resources' ? this.resourceId(given![0]!) : this.entryId(takes, given![0]!));
    return [{ kind: 'name', of, name: fixed!, ...(id !== undefined && { id }) }, scope!];
  }

  private statOrPool(
    syntax: Name,
    of: Subject,
    [first, ...rest]: readonly string[],
  ): [NameExpression, FormulaScope] {
    const { ruleset } = this.vocabulary;
    const id = canonical(ruleset.stats, first!);
    if (id === undefined) throw this.unknown(syntax, first!);
    const kind = ruleset.stats.get(id)!;
    if (ruleset.resources.includes(id)) {
      const part = rest.length === 0 ? 'pool' : canonical(POOL_PARTS, rest.join('.'));
      if (part === undefined)
        throw new FormulaFault(syntax.at, `A resource is read as ${id}, ${id}.max or ${id}.share.`);
      if (part === 'max') return [{ kind: 'name', of, name: 'stat', id }, 'stats'];
      return [{ kind: 'name', of, name: part as 'pool' | 'share', id }, 'actor'];
    }
    if (WITHOUT_VALUE.has(id))
      throw new FormulaFault(syntax.at, `${id} has no one value that a formula could read.`);
    if (kind.owner === 'part' && of !== 'self')
      throw new FormulaFault(syntax.at, `${id} is a stat of a skill, so the ${of} has none.`);
    if (kind.domain === 'formulas') this.refer('stats', id);
    const type = this.typeOf(syntax, id, kind, rest);
    return [
      { kind: 'name', of, name: 'stat', id, ...(type && { type }) },
      kind.owner === 'part' ? 'skill' : 'stats',
    ];
  }

  private typeOf({ at }: Name, stat: string, kind: StatKind, rest: readonly string[]): string | undefined {
    const types = this.vocabulary.ruleset.typesOf(kind)?.filter((type) => type !== 'elemental');
    if (types === undefined && rest.length === 0) return undefined;
    if (types === undefined)
      throw new FormulaFault(at, `${stat} is a number, so it has no ${quote(rest[0]!)}.`);
    const type = canonical(types, rest.join('.'));
    if (type !== undefined) return type;
    throw new FormulaFault(
      at,
      `${stat} goes by type, so write ${stat}.TYPE, with one of ${types.join(', ')}.`,
    );
  }

  private unknown({ at }: Name, word: string): FormulaFault {
    const { ruleset, speller } = this.vocabulary;
    const known = Object.keys(FORMULA_NAMES).filter((name) => name.split('.')[0] === word.toLowerCase());
    if (known.length > 0)
      return new FormulaFault(at, `Of ${word}, a formula can read only ${known.join(' and ')}.`);
    const hint =
      word.toLowerCase() === 'all'
        ? " For all that is in a pool, write the resource's name, as in `mana`."
        : speller.suggest(word, () => [...ruleset.stats.keys(), ...RESERVED_WORDS]);
    const cause = canonical(SUBJECTS, word)
      ? `Write ${word}.NAME, as in ${word}.life.`
      : `${quote(word)} is not a stat, a resource or any other name.`;
    return new FormulaFault(at, cause + hint);
  }

  private idOf(syntax: Syntax): string {
    if (syntax.kind === 'quoted') return syntax.text;
    if (syntax.kind === 'name' && !syntax.given) return syntax.words.join('.');
    throw new FormulaFault(syntax.at, 'This must be an id. One that is not a plain word goes in quotes.');
  }

  private resourceId(syntax: Syntax): string {
    const { resources } = this.vocabulary.ruleset;
    const id = canonical(resources, this.idOf(syntax));
    if (id === undefined)
      throw new FormulaFault(syntax.at, `This must be one of ${namesIn(resources).join(', ')}.`);
    return id;
  }

  private entryId(section: 'statuses' | 'skills' | 'curves', syntax: Syntax): string {
    const written = this.idOf(syntax);
    const id = this.refer(section, written);
    if (id !== undefined) return id;
    const hint = this.vocabulary.speller.suggest(written, () => this.vocabulary.idsOf(section));
    throw new FormulaFault(syntax.at, `There is no ${quote(written)} among the pack's ${section}.${hint}`);
  }
}
