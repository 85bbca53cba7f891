import type { Replay } from '@quintain/contracts';
import type { FightEvent, Point } from '@quintain/model';
import { counted, figure, fixed, seconds } from '@quintain/wording';
import { left, right, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { title, warningLines } from './common';

const ENDINGS = {
  drawn: 'both sides die',
  won: 'the party wins',
  lost: 'the party is dead',
  timedOut: 'time is up',
};
const MOVES = { step: 'steps', dash: 'dashes', push: 'is pushed' };

export function replayReport(replay: Replay, withSteps: boolean): Line[] {
  const { build, encounter, seed, iteration, actors, events, omittedEvents } = replay;
  const rivals = new Set(
    events.flatMap((event) => (event.kind === 'spawn' && event.rival ? event.actor : [])),
  );
  const nameOf = (actor: number): string =>
    (actors[actor] ?? `#${actor}`) + (rivals.has(actor) ? ' (rival)' : '');
  const shown = events.filter((event) => withSteps || event.kind !== 'move' || event.how !== 'step');
  const steps = `--steps adds ${counted(events.length - shown.length, 'step')} of walking.`;
  const log = table(shown, [
    right('time', ({ time }) => styled('dim', fixed(time, 3))),
    left('who', (event) => ('actor' in event ? nameOf(event.actor) : '')),
    left('what', (event) => describe(event, nameOf)),
  ]);
  const omitted =
    omittedEvents > 0
      ? [styled('yellow', `${counted(omittedEvents, 'event')} before the end left out.`)]
      : [];
  const taken = replay.damageTaken > 0 ? `, taking ${figure(replay.damageTaken)} a second` : '';
  return [
    title(`${build} against ${encounter}`, `iteration ${iteration}`, `seed ${seed}`),
    '',
    ...log,
    ...omitted,
    ...(shown.length < events.length ? [styled('dim', steps)] : []),
    '',
    [styled('bold', `${figure(replay.dps)} DPS`), ` over ${seconds(replay.duration)}${taken}.`],
    ...warningLines(replay.warnings),
  ];
}

function point([x, y]: Point): string {
  return `[${x}, ${y}]`;
}

function lifeLeft(life: number | null): Line {
  return life === null ? '' : styled('dim', `, ${figure(life)} life left`);
}

/** The rows of hit tables that the verb does not already give. */
function rowsOf({ rows = [] }: { rows?: string[] }): string {
  const others = rows.filter((row) => row !== 'crit' && row !== 'miss');
  return others.map((row) => `, ${row}`).join('');
}

function damage(event: Extract<FightEvent, { kind: 'hit' | 'tick' }>): Line {
  const types = Object.entries(event.byType) as [string, number][];
  const split = types.map(([type, amount]) => `${figure(amount)} ${type}`).join(' + ');
  const kinds = types.length > 1 ? ` (${split})` : types.map(([type]) => ` ${type}`);
  const absorbed = event.absorbed > 0 ? `, ${figure(event.absorbed)} absorbed` : '';
  return [styled('bold', figure(event.amount)), kinds, rowsOf(event), absorbed, lifeLeft(event.life)];
}

function partName({ skill, part }: { skill: string; part: string }): string {
  return part === 'hit' ? skill : `${skill}'s ${part}`;
}

function describe(event: FightEvent, nameOf: (actor: number) => string): Line {
  switch (event.kind) {
    case 'spawn':
      return [
        event.owner === null ? 'appears' : `is summoned by ${nameOf(event.owner)}`,
        ` at ${point(event.at)}`,
        event.life === null ? '' : ` with ${figure(event.life)} life`,
      ];
    case 'start':
      return styled(
        'dim',
        `starts ${event.skill}${event.lane === 'main' ? '' : ` in the ${event.lane} lane`}`,
      );
    case 'land': {
      const target = event.target === null ? '' : ` on ${nameOf(event.target)}`;
      return `${event.triggered ? 'triggers' : 'uses'} ${event.skill}${target}`;
    }
    case 'wasted':
      return styled('yellow', `wastes ${event.skill}: no target in range`);
    case 'interrupted':
      return styled('yellow', `is interrupted in ${event.skill}`);
    case 'flight':
      return styled(
        'dim',
        `${event.skill} flies at ${nameOf(event.target)}, due at ${fixed(event.arrivesAt, 3)}`,
      );
    case 'hit': {
      const verb = event.crit ? styled('yellow', 'crits') : 'hits';
      // A hit with no damage in it is there for what it applies.
      const harm = Object.keys(event.byType).length > 0 ? [' for ', damage(event)] : rowsOf(event);
      return [`${partName(event)} `, verb, ` ${nameOf(event.target)}`, harm];
    }
    case 'tick':
      return [`${event.part} ticks on ${nameOf(event.target)} for `, damage(event)];
    case 'miss':
      return `${partName(event)} misses ${nameOf(event.target)}${rowsOf(event)}`;
    case 'heal':
      return [
        `${event.skill} heals ${nameOf(event.target)} for `,
        styled('green', figure(event.amount)),
        lifeLeft(event.life),
      ];
    case 'status':
      if (event.stacks === 0) return styled('dim', `loses ${event.status}`);
      return styled('cyan', `has ${event.status}${event.stacks > 1 ? ` ×${event.stacks}` : ''}`);
    case 'move':
      return styled('dim', `${MOVES[event.how]} to ${point(event.to)}`);
    case 'death':
      return styled('red', event.killer === event.actor ? 'dies' : `dies to ${nameOf(event.killer)}`);
    case 'leave':
      return styled('dim', 'leaves');
    case 'gain':
      return event.amount < 0
        ? `${event.skill} takes ${figure(-event.amount)} ${event.resource} from ${nameOf(event.target)}`
        : `${event.skill} gives ${nameOf(event.target)} ${figure(event.amount)} ${event.resource}`;
    case 'window':
      return styled('yellow', `the ${event.window} window ${event.open ? 'opens' : 'closes'}`);
    case 'end':
      return styled('bold', ENDINGS[event.outcome]);
  }
}
