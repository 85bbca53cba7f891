import type { Cell, RequestOf, ResultOf, WorkKind } from '@quintain/contracts';
import type { AskedRange, RangeTally, Tally } from '@quintain/simulation';
import { refuseTooManyEvents } from './limits';
import { STUDIES } from './registry';
import { PackSet, type StudyPacks } from './pack-set';
import { absorb, expectedEvents, nextWave, openAsks, reached, type OpenAsks, type OpenAsk } from './waves';

export interface StudyInput<Kind extends WorkKind = WorkKind> {
  readonly kind: Kind;
  readonly request: RequestOf<Kind>;
  readonly packs: StudyPacks;
}

export interface StepInput<Kind extends WorkKind = WorkKind> extends StudyInput<Kind> {
  /** The last step's, or null to begin. */
  readonly state: string | null;
  /** The answers to all of the last step's ranges, in any order. Repeats do no harm. */
  readonly rangeTallies: readonly RangeTally[];
}

export interface Step<Kind extends WorkKind = WorkKind> {
  readonly state: string;
  readonly ranges: readonly AskedRange[];
  /** Cells that are now final. */
  readonly rows: readonly Cell[];
  /** Tallies to put in the cache. */
  readonly keep: [key: string, tally: Tally][];
  /** From 0 to 1: now, and once the ranges are answered. */
  readonly progress: number;
  readonly progressAfter: number;
  /** Set on the last step. The driver fills in the seconds of its `timing`. */
  readonly result: ResultOf<Kind> | null;
}

interface Stored {
  study: unknown;
  open: OpenAsks;
  span: readonly [now: number, then: number];
  progress: number;
  events: number;
  fights: number;
  reusedCells: number;
}

/** Throws the `Refusal` that the first step would, without asking for any fights. */
export function checkStudy<Kind extends WorkKind>({ kind, request, packs }: StudyInput<Kind>): void {
  STUDIES[kind].start(request, new PackSet(packs));
}

function begin(study: unknown): Stored {
  const open = openAsks([]);
  return { study, open, span: [0, 0], progress: 0, events: 0, fights: 0, reusedCells: 0 };
}

function progressAt({ open, span, progress }: Stored, position: (entry: OpenAsk) => number): number {
  const total = (of: (entry: OpenAsk) => number): number =>
    open.distinct.reduce((sum, entry) => sum + of(entry), 0);
  const share =
    total(position) /
    Math.max(
      1,
      total(({ iterations }) => iterations),
    );
  return Math.max(progress, span[0] + share * (span[1] - span[0]));
}

/** Takes a study of any kind one wave further. Pure: the same input gives the same step. */
export function stepStudy<Kind extends WorkKind>(input: StepInput<Kind>): Step<Kind> {
  const { request } = input;
  const study = STUDIES[input.kind];
  const packSet = new PackSet(input.packs);
  const stored =
    input.state === null ? begin(study.start(request, packSet)) : (JSON.parse(input.state) as Stored);
  const { keep, fights, reusedCells } = absorb(stored.open, input.rangeTallies);
  stored.fights += fights;
  stored.reusedCells += reusedCells;

  let rows: readonly Cell[] = [];
  let ranges = nextWave(stored.open);
  if (ranges.length === 0) {
    const tallies = stored.open.answers.map((index) => stored.open.distinct[index]!.tally!);
    const turn = study.advance(stored.study, tallies, request, packSet);
    rows = turn.rows ?? [];
    if ('result' in turn) {
      const timing = {
        cpuSeconds: 0,
        wallSeconds: 0,
        fights: stored.fights,
        reusedCells: stored.reusedCells,
      };
      const result = { ...turn.result, timing } as ResultOf<Kind>;
      return { state: '', ranges, rows, keep, progress: 1, progressAfter: 1, result };
    }
    stored.study = turn.state;
    stored.span = turn.progress;
    stored.open = openAsks(turn.asks);
    stored.events += expectedEvents(stored.open);
    refuseTooManyEvents(stored.events);
    ranges = nextWave(stored.open);
  }
  const progress = progressAt(stored, reached);
  stored.progress = progressAt(stored, (entry) => Math.max(reached(entry), entry.waveTo));
  const state = JSON.stringify(stored);
  return { state, ranges, rows, keep, progress, progressAfter: stored.progress, result: null };
}
