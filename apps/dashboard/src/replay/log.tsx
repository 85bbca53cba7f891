import type { FightEvent } from '@quintain/model';
import type { ReactNode } from 'react';
import type { NameOf } from '../api/packs';
import { figure } from '../ui/format';

const [EVENTS_BEFORE, EVENTS_SHOWN] = [11, 17];
const PLAIN_WORDS = { start: 'starts', wasted: 'finds no target for', interrupted: 'is interrupted in' };
const MOVE_WORDS = { step: 'steps', dash: 'dashes', push: 'is pushed' };
const END_WORDS = {
  drawn: 'Both sides died',
  won: 'The party wins',
  lost: 'The party has fallen',
  timedOut: 'Time is up',
};

interface LogProps {
  readonly events: readonly FightEvent[];
  /** How many of them have happened. */
  readonly happened: number;
  readonly names: readonly string[];
  readonly nameOf: NameOf;
  readonly goTo: (happened: number) => void;
}

function deed(event: FightEvent, { names, nameOf }: LogProps): string {
  const skill = 'skill' in event ? nameOf('skills', event.skill) : '';
  const target = 'target' in event && event.target !== null ? names[event.target] : '';
  switch (event.kind) {
    case 'spawn':
      return 'appears';
    case 'start':
    case 'wasted':
    case 'interrupted':
      return `${PLAIN_WORDS[event.kind]} ${skill}`;
    case 'land':
      return `${event.triggered ? 'triggers' : 'uses'} ${skill}`;
    case 'flight':
      return `sends ${skill} at ${target}`;
    case 'hit':
      return `${event.crit ? 'crits' : 'hits'} ${target} with ${skill} for ${figure(event.amount)}`;
    case 'tick':
      return `deals ${figure(event.amount)} to ${target} by ${nameOf('statuses', event.part)}`;
    case 'miss':
      return `misses ${target} with ${skill}`;
    case 'heal':
      return `heals ${target} for ${figure(event.amount)}`;
    case 'status':
      return `${event.stacks > 0 ? 'has' : 'loses'} ${nameOf('statuses', event.status)}${event.stacks > 1 ? ` ×${event.stacks}` : ''}`;
    case 'move':
      return MOVE_WORDS[event.how];
    case 'death':
      return 'dies';
    case 'leave':
      return 'leaves';
    case 'gain':
      return `gives ${event.resource}`;
    case 'window':
      return `The ${event.window} window ${event.open ? 'opens' : 'closes'}`;
    case 'end':
      return END_WORDS[event.outcome];
  }
}

/** The events around the present one. Those still to come are dimmed. */
export function EventLog(props: LogProps): ReactNode {
  const { events, happened, names, goTo } = props;
  const first = Math.max(0, Math.min(happened - EVENTS_BEFORE, events.length - EVENTS_SHOWN));
  return (
    <ol className="log plain" aria-label="Events">
      {events.slice(first, first + EVENTS_SHOWN).map((event, offset) => {
        const number = first + offset + 1;
        return (
          <li key={number}>
            <button
              className={number === happened ? 'marked' : number > happened ? 'muted' : undefined}
              aria-current={number === happened}
              onClick={() => goTo(number)}
            >
              <span className="number muted">{event.time.toFixed(2)}</span>
              {'actor' in event && <strong>{names[event.actor]} </strong>}
              {deed(event, props)}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
