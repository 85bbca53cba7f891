import type { Option } from './options';
import { changeOf, dpsAlone, type Survey } from './survey';

/** A smaller change of DPS says nothing of where an option matters. */
const FAINT = 0.01;

function scaledToPeak(values: readonly number[]): number[] {
  const peak = Math.max(...values);
  return values.map((value) => (peak === 0 ? 0 : value / peak));
}

/**
 * Ranks a build's encounters for a pair, by how much each of its options changed DPS there alone. An option that
 * changed little goes by the others on its skill, which show where that skill matters; an item, by all options.
 */
export function venuesOf(survey: Survey, options: readonly Option[]): (pair: readonly number[]) => number[] {
  const encounters = [...survey.encounters.keys()];
  const changes = options.map((_, option) =>
    encounters.map((encounter) => Math.abs(changeOf(survey, encounter, dpsAlone(survey, encounter, option)))),
  );
  const bySkill = new Map<string | undefined, number[]>();
  options.forEach(({ skill }, option) => {
    for (const group of new Set([skill, undefined])) {
      const sums = bySkill.get(group);
      bySkill.set(
        group,
        changes[option]!.map((change, encounter) => change + (sums?.[encounter] ?? 0)),
      );
    }
  });
  const weights = changes.map((own, option) =>
    scaledToPeak(Math.max(...own) > FAINT ? own : bySkill.get(options[option]!.skill)!),
  );
  return (pair) => {
    const weightOf = (encounter: number): number =>
      pair.reduce((sum, option) => sum + weights[option]![encounter]!, 0);
    return encounters.toSorted((a, b) => weightOf(b) - weightOf(a));
  };
}
