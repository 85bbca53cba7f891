// The fights of a tuning: the figures under a patch, and the curve of each knob around it.
import { distinct, orRefusal, parseMetric, Refusal } from '@quintain/model';
import type { TuneRequest } from '@quintain/contracts';
import { hashOf, readingOf, scoreReading, type Tally } from '@quintain/simulation';
import { AskList } from '../ask-list';
import { withBuild } from '../inline-build';
import { linkMatchup, type Matchup } from '../matchup';
import { answersTo, type Question, type Script, type ScriptContext } from '../script/script';
import type { Overrides, PackSet } from '../pack-set';
import { candidatesOf, measureWatched, type Watching } from '../suite/watching';
import { levelOf, type Assertions, type Figure, type Subject } from './assertions';
import type { Setting, TunedKnob } from './knobs';
import type { Lever } from './model';

export type Patch = ReadonlyMap<TunedKnob, Setting>;

export const ITERATIONS = { curve: 125, figures: 4_000 };
/** Where a knob is first tried, as shares of the way from its value to each bound. */
const FIRST_KNOTS = [0.15, 0.45, 1];
/** Around a value that a patch has tried, as shares of the knob's range. */
const NEAR_KNOTS = [-0.03, 0, 0.03];

export function overridesOf(patch: Patch): Overrides {
  return Object.fromEntries([...patch].map(([{ path }, { written }]) => [path, written]));
}

function figureOf(tally: Tally, name: string): Figure {
  const metric = parseMetric(name);
  // With no win there is no time to kill, but its score still says how far off one is.
  const { value, halfWidth: ci95 } = readingOf(tally, metric) ?? scoreReading(tally, metric);
  return { value, ci95 };
}

function watchedFigure(tally: Tally, watching: Watching, matchup: Matchup): Figure {
  const measure = measureWatched(tally, watching, candidatesOf(watching, matchup));
  return typeof measure === 'string'
    ? { value: 0, ci95: 0 }
    : { value: measure.value, ci95: (measure.high - measure.low) / 2 };
}

export class Lab {
  private readonly knots = new Map<TunedKnob, Setting[]>();

  constructor(
    private readonly request: TuneRequest,
    private readonly packSet: PackSet,
    private readonly assertions: Assertions,
    private readonly context: Pick<ScriptContext, 'recall'>,
  ) {}

  /** The subjects whose fights depend on the knob. */
  reachOf(knob: TunedKnob): Subject[] {
    const { subjects } = this.assertions;
    const places = this.context.recall(`reach/${knob.path}/${subjects.length}`, () => {
      const far = Math.abs(knob.high - knob.value) > Math.abs(knob.low - knob.value) ? knob.high : knob.low;
      const [before, after] = [{}, { [knob.path]: knob.round(far).written }].map((set) =>
        this.link(subjects, set).map((matchup) => (matchup instanceof Refusal ? null : matchup.scenarioKey)),
      );
      return [...subjects.keys()].filter((place) => before![place] !== after![place]);
    });
    return places.map((place) => subjects[place]!);
  }

  /** One for each gauge. Null if some subject cannot fight under the patch. */
  *figures(patch: Patch): Script<Figure[] | null> {
    const { subjects, gauges } = this.assertions;
    const answers = yield* answersTo(
      subjects.map((subject) => this.question(subject, patch, ITERATIONS.figures)),
    );
    if (answers.includes(null)) return null;
    return gauges.map(
      ({ subject, metric }) => answers[subjects.indexOf(subject)]![subject.metrics.indexOf(metric)]!,
    );
  }

  /** Fights the knob at several values, with the other knobs as the patch has them. */
  *lever(knob: TunedKnob, patch: Patch): Script<Lever> {
    const subjects = this.reachOf(knob);
    const settings = this.knotsOf(knob, patch.get(knob));
    const answers = yield* answersTo(
      settings.flatMap((setting) => {
        const varied = new Map(patch).set(knob, setting);
        if (setting.value === knob.value) varied.delete(knob);
        return subjects.map((subject) => this.question(subject, varied, ITERATIONS.curve));
      }),
    );
    const rows = settings
      .map(({ value }, index) => ({
        value,
        figures: answers.slice(index * subjects.length, (index + 1) * subjects.length),
      }))
      .filter(({ figures }) => !figures.includes(null));
    const knots = rows.map(({ value }) => value);
    const curves = new Map<number, number[]>();
    this.assertions.gauges.forEach(({ subject, metric }, gauge) => {
      const place = subjects.indexOf(subject);
      if (place < 0 || rows.length === 0) return;
      const levels = rows.map(({ figures }) =>
        levelOf(metric, figures[place]![subject.metrics.indexOf(metric)]!.value),
      );
      if (levels.some((level) => level !== levels[0])) curves.set(gauge, levels);
    });
    // Values that the pack refuses, or under which a fight runs past its limits, are out of bounds.
    const [low, high] = [
      Math.max(knob.low, knots[0] ?? knob.low),
      Math.min(knob.high, knots.at(-1) ?? knob.high),
    ];
    return { rest: knob.value, low, high, knots, curves };
  }

  private knotsOf(knob: TunedKnob, tried: Setting | undefined): Setting[] {
    const { value, low, high } = knob;
    const at = (target: number): Setting => knob.round(Math.min(high, Math.max(low, target)));
    const earlier =
      this.knots.get(knob) ??
      [low, high].flatMap((end) => FIRST_KNOTS.map((share) => at(value + share * (end - value))));
    const near = tried ? [...NEAR_KNOTS.map((share) => at(tried.value + share * (high - low))), tried] : [];
    const settings = distinct([...earlier, ...near, { value, written: knob.before }], (setting) =>
      String(setting.value),
    );
    this.knots.set(
      knob,
      settings.sort((a, b) => a.value - b.value),
    );
    return settings;
  }

  private link(subjects: readonly Subject[], patch: Overrides): (Matchup | Refusal)[] {
    const set = { ...this.request.set, ...patch };
    const shared = orRefusal(() => this.packSet.catalog(set));
    if (shared instanceof Refusal) return subjects.map(() => shared);
    return subjects.map(({ build, encounter, entry, set: own }) =>
      orRefusal(() => {
        const placed = { ...set, ...own };
        const overrides = entry ? withBuild(this.packSet, placed, { build, encounter }, entry) : placed;
        return linkMatchup(entry || own ? this.packSet.catalog(overrides) : shared, build, encounter);
      }),
    );
  }

  private question(subject: Subject, patch: Patch, iterations: number): Question<Figure[] | null> {
    const set = overridesOf(new Map([...patch].filter(([knob]) => this.reachOf(knob).includes(subject))));
    const { metrics, watching } = subject;
    const link = (): Matchup | Refusal => this.link([subject], set)[0]!;
    const figuresOf = (tally: Tally): Figure[] =>
      watching
        ? [watchedFigure(tally, watching, link() as Matchup)]
        : metrics.map((metric) => figureOf(tally, metric));
    return {
      key: hashOf([subject.key, metrics, set, iterations]),
      asks: () => {
        const matchup = link();
        const series = watching ? [] : metrics.map((metric) => parseMetric(metric).series);
        const list = new AskList(this.request.seed, series, { iterations });
        if (matchup instanceof Refusal) return [];
        if (watching) list.addWatch(matchup, watching.watch);
        else list.add(matchup);
        return list.asks;
      },
      read: ([tally]) => (!tally || tally.failure ? null : figuresOf(tally)),
    };
  }
}
