// The log's sentences.
import type { FightEvent } from '@quintain/model';
import { termName, type NameOf } from '../api/packs';
import { figure, words } from '../ui/format';
import type { Cast, EventOf } from './cast';

const PLAIN_WORDS = { start: 'starts', wasted: 'finds no target for', interrupted: 'is interrupted in' };
const MOVE_WORDS = { step: 'steps', dash: 'dashes', push: 'is pushed' };
const END_WORDS = {
  won: 'The party wins',
  lost: 'The party has fallen',
  drawn: 'Both sides have fallen',
  timedOut: 'Time is up',
};

export interface Names {
  readonly cast: Cast;
  readonly nameOf: NameOf;
}

function notes(...all: (string | false | undefined)[]): string {
  const given = all.filter(Boolean);
  return given.length > 0 ? ` (${given.join(', ')})` : '';
}

function harm({ amount, absorbed, life, rows = [] }: EventOf<'hit' | 'tick'>): string {
  const rolled = rows.filter((row) => row !== 'crit').map(words);
  const warded = absorbed > 0 && `${figure(absorbed)} absorbed`;
  return figure(amount) + notes(...rolled, warded, life !== null && `${figure(life)} life left`);
}

/** What follows the actor's name, or the whole sentence for an event of nobody's. */
export function deedOf(event: FightEvent, { cast, nameOf }: Names): string {
  const skill = 'skill' in event ? nameOf('skills', event.skill) : '';
  const target = 'target' in event && event.target !== null ? cast.get(event.target)?.name : '';
  switch (event.kind) {
    case 'spawn':
      return event.owner === null ? 'appears' : `is summoned by ${cast.get(event.owner)?.name}`;
    case 'start':
    case 'wasted':
    case 'interrupted':
      return `${PLAIN_WORDS[event.kind]} ${skill}`;
    case 'land':
      return `${event.triggered ? 'triggers' : 'uses'} ${skill}`;
    case 'flight':
      return `sends ${skill} at ${target}`;
    case 'hit':
      // A hit with no damage in it is there for what it applies.
      if (Object.keys(event.byType).length === 0) return `hits ${target} with ${skill}`;
      return `${event.crit ? 'crits' : 'hits'} ${target} with ${skill} for ${harm(event)}`;
    case 'tick':
      return `hurts ${target} by ${nameOf('statuses', event.part)} for ${harm(event)}`;
    case 'miss':
      return `misses ${target} with ${skill}${notes(...(event.rows ?? []).filter((row) => row !== 'miss').map(words))}`;
    case 'heal':
      return `heals ${target} for ${figure(event.amount)}${notes(skill, `to ${figure(event.life)} life`)}`;
    case 'gain': {
      const amount = `${figure(Math.abs(event.amount))} ${termName(event.resource, nameOf)}`;
      if (event.target === event.actor)
        return `${event.amount < 0 ? 'loses' : 'gains'} ${amount}${notes(skill)}`;
      return `${event.amount < 0 ? 'drains' : 'gives'} ${target} ${amount}${notes(skill)}`;
    }
    case 'status':
      return `${event.stacks > 0 ? 'has' : 'loses'} ${nameOf('statuses', event.status)}${event.stacks > 1 ? ` ×${event.stacks}` : ''}`;
    case 'move':
      return MOVE_WORDS[event.how];
    case 'death':
      return cast.has(event.killer) && event.killer !== event.actor
        ? `is killed by ${cast.get(event.killer)!.name}`
        : 'dies';
    case 'leave':
      return 'leaves';
    case 'window':
      return `The ${words(event.window)} window ${event.open ? 'opens' : 'closes'}`;
    case 'end':
      return END_WORDS[event.outcome];
  }
}
