import type { Subject } from './claims';
import { stripped, type Option } from './options';

/** A combination in one encounter. Both go by their places: in the survey's encounters, and in the build's options. */
export interface Trial {
  readonly encounter: number;
  readonly options: readonly number[];
  /** A support on the build as it is written, and not on the stripped one. */
  readonly written?: true;
}

export interface Score extends Trial {
  readonly dps: number;
}

/** What screening has measured of one build. Plain JSON. */
export interface Survey {
  readonly build: string;
  readonly encounters: readonly string[];
  /** For each encounter, the stripped build's DPS. */
  readonly plain: number[];
  /** For each encounter, the DPS with each option that reaches something on its own. */
  readonly alone: Record<number, number>[];
  readonly pairs: Score[];
  /** The options that reach nothing on their own in the first encounter, on the stripped build and on the written one. */
  readonly idle: { readonly stripped: number[]; readonly written: number[] };
}

export function openSurvey(build: string, encounters: readonly string[]): Survey {
  const [plain, alone] = [encounters.map(() => 0), encounters.map(() => ({}))];
  return { build, encounters, plain, alone, pairs: [], idle: { stripped: [], written: [] } };
}

export function subjectOf({ build, encounters }: Survey, all: readonly Option[], trial: Trial): Subject {
  const options = trial.options.map((option) => all[option]!);
  const without = { stripped: false, options: [], without: options[0]! };
  const parts = options.length > 1 ? options.map((option) => stripped(option)) : [];
  const outfits = trial.written
    ? [{ ...without, options }, without]
    : [stripped(...options), stripped(), ...parts];
  return { build, encounter: encounters[trial.encounter]!, options, outfits };
}

export function dpsAlone({ plain, alone }: Survey, encounter: number, option: number): number {
  return alone[encounter]![option] ?? plain[encounter]!;
}

/** How far a DPS is from the stripped build's, from -1 to 1. */
export function changeOf({ plain }: Survey, encounter: number, dps: number): number {
  return dps === plain[encounter] ? 0 : (dps - plain[encounter]!) / Math.max(dps, plain[encounter]!);
}

/** The options that reach something on their own, the one with the largest gain in any encounter first. */
export function liveOptions(survey: Survey): number[] {
  const gains = new Map<number, number>();
  survey.alone.forEach((measured, encounter) => {
    for (const [option, dps] of Object.entries(measured)) {
      const gain = changeOf(survey, encounter, dps);
      gains.set(Number(option), Math.max(gain, gains.get(Number(option)) ?? -1));
    }
  });
  return [...gains].sort(([a, gainA], [b, gainB]) => gainB - gainA || a - b).map(([option]) => option);
}

/** The options that raised DPS by more than the tolerance. */
export function singleScores(survey: Survey, encounter: number, tolerance: number): Score[] {
  return Object.entries(survey.alone[encounter]!)
    .map(([option, dps]) => ({ encounter, options: [Number(option)], dps }))
    .filter(({ dps }) => dps > survey.plain[encounter]! * (1 + tolerance));
}

/** The pairs that beat both of their halves. For one that was fought only elsewhere, its halves' gains are multiplied. */
export function pairScores(survey: Survey, encounter: number, tolerance: number): Score[] {
  const plain = survey.plain[encounter]!;
  const halvesOf = ({ options }: Trial): number[] =>
    options.map((option) => dpsAlone(survey, encounter, option));
  const foretold = survey.pairs.map((pair) => {
    const [first, second] = halvesOf(pair);
    return { ...pair, encounter, dps: plain > 0 ? (first! * second!) / plain : 0 };
  });
  const measured = survey.pairs.filter((pair) => pair.encounter === encounter);
  const scores = new Map([...foretold, ...measured].map((pair) => [pair.options.join(), pair]));
  return [...scores.values()].filter(
    (pair) => pair.dps > Math.max(plain, ...halvesOf(pair)) * (1 + tolerance),
  );
}
