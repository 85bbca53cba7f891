import { orRefusal, Refusal } from '@quintain/model';
import { hashOf, type Tally } from '@quintain/simulation';
import { LRUCache } from 'lru-cache';
import { WINDOW } from '../rounds';
import type { PackSet } from '../pack-set';
import type { Ask, Study, Turn } from '../study';
import { Run, type OpenQuestion } from './run';
import type { Errand, Question, Script, ScriptContext } from './script';

export interface ScriptState {
  /** Every answer so far, as a page of JSON for each turn. */
  readonly journal: string[];
  /** The questions whose fights are out, each with its number of asks. */
  asked: [id: string, asks: number][];
  /** The state of the study that an errand is waiting for. */
  errand: { readonly id: string; readonly state: unknown } | null;
}

interface Plan<Request, Setup, Result> {
  readonly name: string;
  /** Throws a `Refusal` for anything that is wrong with the request. */
  prepare(request: Request, packSet: PackSet): Setup;
  script(setup: Setup, context: ScriptContext): Script<Omit<Result, 'timing'>>;
}

/** A thread that took a script's last turn goes on from there. Any other first runs it again from the journal. */
const runs = new LRUCache<string, Run<unknown>>({ max: 8 });

function takeAnswers(run: Run<unknown>, state: ScriptState, tallies: readonly Tally[]): void {
  const next = run.proceed();
  const questions = new Map('open' in next ? next.open.map(({ id, question }) => [id, question]) : []);
  let taken = 0;
  for (const [id, count] of state.asked.splice(0)) {
    const own = tallies.slice(taken, (taken += count));
    // After an upgrade, the script may no longer ask what it did.
    const question = questions.get(id) as Question | undefined;
    if (question) run.learn(id, question.read(own));
  }
}

type NextAsks = Pick<Extract<Turn<never, never>, { asks: unknown }>, 'asks' | 'progress'>;

function askWindow(
  run: Run<unknown>,
  state: ScriptState,
  open: readonly OpenQuestion[],
): NextAsks | undefined {
  const asks: Ask[] = [];
  let left = open.length;
  for (const { id, question } of open) {
    if ('study' in question || asks.length >= 2 * WINDOW) break;
    const own = question.asks();
    if (own.length === 0) run.learn(id, question.read([]));
    else state.asked.push([id, own.length]);
    asks.push(...own);
    left--;
  }
  if (asks.length === 0) return undefined;
  return { asks, progress: [run.progressWith(open.length), run.progressWith(left)] };
}

function runErrand(
  run: Run<unknown>,
  state: ScriptState,
  open: readonly OpenQuestion[],
  tallies: readonly Tally[],
  packSet: PackSet,
): NextAsks | undefined {
  const [id, errand] = [open[0]!.id, open[0]!.question as Errand];
  const { study, request } = errand;
  const turn = orRefusal(() =>
    state.errand?.id === id
      ? study.advance(state.errand.state, tallies, request, packSet)
      : study.advance(study.start(request, packSet), [], request, packSet),
  );
  if (turn instanceof Refusal && !errand.readRefusal) throw turn;
  if (turn instanceof Refusal || 'result' in turn) {
    run.learn(id, turn instanceof Refusal ? errand.readRefusal!(turn) : errand.read(turn.result));
    state.errand = null;
    return undefined;
  }
  state.errand = { id, state: turn.state };
  const [now, then] = turn.progress;
  return {
    asks: turn.asks,
    progress: [run.progressWith(open.length - now), run.progressWith(open.length - then)],
  };
}

/** Makes a resumable study of a script. */
export function scriptedStudy<Request extends object, Setup, Result>(
  plan: Plan<Request, Setup, Result>,
): Study<Request, ScriptState, Result> {
  return {
    start(request, packSet) {
      plan.prepare(request, packSet);
      return { journal: [], asked: [], errand: null };
    },

    advance(state, tallies, request, packSet) {
      const key = hashOf([plan.name, request, packSet.identity()]);
      const held = runs.get(key) as Run<Omit<Result, 'timing'>> | undefined;
      // A run that throws is not kept, and one that is ahead of this turn cannot go back.
      runs.delete(key);
      const run =
        held && held.pages <= state.journal.length
          ? held
          : new Run((context) => plan.script(plan.prepare(request, packSet), context));
      run.catchUp(state.journal);
      takeAnswers(run, state, tallies);
      for (;;) {
        const next = run.proceed();
        if ('result' in next) return next;
        const order =
          'study' in next.open[0]!.question
            ? runErrand(run, state, next.open, tallies, packSet)
            : askWindow(run, state, next.open);
        if (!order) continue;
        state.journal.push(run.turnPage());
        runs.set(key, run);
        return { state, ...order };
      }
    },
  };
}
