// Holds a game's combat log against the simulation, skill by skill.
import type { Calibration, CalibrationRequest, DamageTotals, LogSummary } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import { damageRecorder, type DamageEvent, type FightDamage } from '@quintain/simulation';
import { linkRequest } from '../inline-build';
import { shareOf } from '../percentage';
import { PackSet, type StudyPacks } from '../pack-set';
import { checksOf, NO_DAMAGE, type Subject } from './checks';
import { countedDamage, finder } from './log-names';

const FIGHTS = { usual: 1_000, least: 30 };
/** Long fights get fewer, so that the answer takes seconds. */
const USUAL_EVENTS = 5_000_000;
/** Fights whose mean lengths are closer than this count as equally long. */
const SAME_LENGTH = 0.9;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function add(totals: DamageTotals, hits: number, damage: number, crits: number): void {
  totals.hits += hits;
  totals.damage += damage;
  totals.crits += crits;
}

class Subjects {
  readonly all: Subject[] = [];
  private readonly bySkill = new Map<string, Map<string | null, Subject>>();

  constructor(private readonly byPart: boolean) {}

  has(skill: string): boolean {
    return this.bySkill.has(skill);
  }

  get(skill: string, named: string): Subject {
    const part = this.byPart ? named : null;
    const parts = this.bySkill.get(skill) ?? this.bySkill.set(skill, new Map()).get(skill)!;
    if (!parts.has(part)) {
      parts.set(part, { skill, part, logged: { ...NO_DAMAGE }, simulated: [] });
      this.all.push(parts.get(part)!);
    }
    return parts.get(part)!;
  }
}

export function calibrate(request: CalibrationRequest, log: LogSummary, packs: StudyPacks): Calibration {
  const packSet = new PackSet(packs);
  const { build, matchup } = linkRequest(request, packSet);
  const catalog = packSet.catalog(request.set);
  const { totals, counts } = countedDamage(log, request.source, matchup, catalog);
  const byPart = totals.some(({ part }) => part !== '');
  const subjects = new Subjects(byPart);
  const [skillNamed, statusNamed] = [finder(catalog, ['spells', 'skills']), finder(catalog, ['statuses'])];
  const loggedSkills = new Set(totals.map(({ skill }) => skillNamed(skill)));
  const loggedParts = new Set(totals.map(({ skill, part }) => `${skillNamed(skill)} ${skillNamed(part)}`));
  /** A log may have a minion's damage under the minion's own skill, or under the one that summoned it. */
  const subjectOf = ({ skill, part, minion }: DamageEvent): Subject =>
    minion &&
    (byPart ? loggedParts.has(`${minion.summonedBy} ${skill}`) : loggedSkills.has(minion.summonedBy))
      ? subjects.get(minion.summonedBy, skill)
      : subjects.get(skill, part);
  const logsOthers = totals.length < log.totals.length;
  const loggedSeconds = sum(log.lengths);
  const meanLength = loggedSeconds / log.lengths.length;

  /** Tallies a simulated fight as the log would have it, and gives its length. */
  const tally = ({ events, seconds, outcome }: FightDamage, index: number): number => {
    // A log that stops early has more of the opening in it, so a fight against the clock is cut to match.
    const isCut = outcome === 'timedOut' && meanLength < SAME_LENGTH * seconds;
    const end = isCut ? Math.min(seconds, log.lengths[index % log.lengths.length]!) : seconds;
    let lastRow = 0;
    for (const event of events) {
      if (event.time > end + 1e-3) break;
      if (logsOthers || event.source !== undefined) lastRow = event.time;
      if (counts(event))
        add((subjectOf(event).simulated[index] ??= { ...NO_DAMAGE }), 1, event.amount, Number(event.crit));
    }
    return log.statesLengths ? end : lastRow || end;
  };
  const record = damageRecorder(matchup.scenario, matchup.members, request.seed);
  const simulatedSeconds: number[] = [];
  const isEnough = (fights: number, events: number): boolean =>
    fights >= (request.iterations ?? (events > USUAL_EVENTS ? FIGHTS.least : FIGHTS.usual));
  for (let events = 0; !isEnough(simulatedSeconds.length, events);) {
    const fight = record(simulatedSeconds.length);
    events += fight.eventCount;
    simulatedSeconds.push(tally(fight, simulatedSeconds.length));
  }

  const simulatedParts = new Set(subjects.all.map(({ part }) => part));
  const minionSkill = (skill: string, part: string): string | undefined =>
    catalog.entry('skills', skill)?.summon && skillNamed(part);
  for (const { skill, part, hits, damage, crits } of totals) {
    const id = subjects.has(skill) ? skill : (skillNamed(skill) ?? skill);
    const partId = simulatedParts.has(part)
      ? part
      : (statusNamed(part) ?? minionSkill(id, part) ?? (part.toLowerCase() || 'hit'));
    add(subjects.get(id, partId).logged, hits, damage, crits);
  }
  const { statesCrits, lengths, rows } = log;
  const checks = checksOf(subjects.all, {
    loggedFights: lengths.length,
    loggedSeconds,
    simulatedSeconds,
    statesCrits,
    tolerance: shareOf(request.tolerance),
  });
  return {
    verdict: checks.some(({ verdict }) => verdict === 'differs') ? 'differs' : 'agrees',
    build,
    encounter: request.encounter,
    ...packSet.versions(),
    fights: lengths.length,
    rows,
    iterations: simulatedSeconds.length,
    checks,
    warnings: [
      ...matchup.warnings,
      ...lengthWarnings(meanLength, sum(simulatedSeconds) / simulatedSeconds.length),
    ],
  };
}

function lengthWarnings(logged: number, simulated: number): Diagnostic[] {
  if (Math.min(logged, simulated) >= 0.75 * Math.max(logged, simulated)) return [];
  const message = `The logged fights last ${logged.toFixed(1)} s, and the simulated ones ${simulated.toFixed(1)} s. Is this the same encounter, and are the log's times seconds from the start of each fight?`;
  return [{ severity: 'warning', code: 'invalid-value', message, path: 'encounter' }];
}
