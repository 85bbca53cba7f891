// A script is a study written as straight-line code: a generator that yields questions and is resumed with their
// answers. It must be deterministic, since it is resumed elsewhere by running it again on the answers so far.
import type { Refusal } from '@quintain/model';
import type { Tally } from '@quintain/simulation';
import type { Ask, Study } from '../study';

/** Something that fights can tell. Its answer is stored, so it is small, plain JSON and never `undefined`. */
export interface Question<Answer = unknown> {
  /** Questions with the same key have the same answer. */
  readonly key: string;
  /** Not called if the answer is known. */
  asks(): readonly Ask[];
  read(tallies: readonly Tally[]): Answer;
}

/** A question that takes a whole study to answer. */
export interface Errand<Request = unknown, Result = unknown, Answer = unknown> {
  readonly key: string;
  readonly study: Study<Request, unknown, Result>;
  readonly request: Request;
  read(result: Omit<Result, 'timing'>): Answer;
  /** Without this, a refusal of the errand refuses the whole script. */
  readRefusal?(refusal: Refusal): Answer;
}

export type Script<Result> = Generator<readonly (Question | Errand)[], Result, readonly unknown[]>;

export interface ScriptContext {
  /** Works out a costly value once, and stores it like an answer. */
  recall<Value>(key: string, compute: () => Value): Value;
  /** Says how far along the study will be, from 0 to 1, once the next questions are answered. */
  report(progress: number): void;
}

export function* answersTo<Answer>(questions: readonly Question<Answer>[]): Script<Answer[]> {
  return questions.length === 0 ? [] : ((yield questions) as Answer[]);
}

export function* answerTo<Request, Result, Answer>(
  question: Question<Answer> | Errand<Request, Result, Answer>,
): Script<Answer> {
  return (yield [question as Question | Errand])[0] as Answer;
}

/** Runs scripts side by side, so that their fights share turns and keep many threads busy. */
export function* together<Result>(scripts: readonly Script<Result>[]): Script<Result[]> {
  let steps = scripts.map((script) => script.next([]));
  while (steps.some(({ done }) => !done)) {
    const answers = yield steps.flatMap((step) => (step.done ? [] : step.value));
    let taken = 0;
    steps = steps.map((step, index) =>
      step.done ? step : scripts[index]!.next(answers.slice(taken, (taken += step.value.length))),
    );
  }
  return steps.map(({ value }) => value as Result);
}
