// Reads a recorded fight as lists of times and amounts, to hold against those worked out from the rules.
import { checkCatalog } from '@quintain/compiler';
import { catalogOf, play } from './arena';

const tidy = (value) => Number(value.toFixed(6)) + 0;

export function watch(changes) {
  const fight = play(changes);
  const by = (kind, skill?) => fight.of(kind).filter((event) => skill === undefined || event.skill === skill);
  const times = (kind) => (skill?) => by(kind, skill).map(({ time }) => tidy(time));
  const amounts = (kind) => (skill?) => by(kind, skill).map(({ amount }) => tidy(amount));
  return {
    ...fight,
    starts: times('start'),
    lands: times('land'),
    tickTimes: times('tick'),
    gainTimes: times('gain'),
    blows: amounts('hit'),
    paid: amounts('tick'),
    gains: amounts('gain'),
    heals: amounts('heal'),
  };
}

/** Each diagnostic of the pack as one line. */
export const faultsOf = (changes) =>
  checkCatalog(catalogOf(changes)).map(({ code, path, message }) => `${code} ${path}: ${message}`);

/** A strike that deals this physical damage. */
export const strike = (damage, fields = 'time: 2s') =>
  `{ form: strike, damage: { physical: ${JSON.stringify(damage)} }, ${fields} }`;

/** The post, made to hit back every 3 s with the skill `bite`, which the pack must have. */
export const biter = (fields = '') =>
  `\nmonsters: { post: { archetype: brute, stats: { life: 1e9 }, skills: [{ skill: bite }], ${fields} } }`;

export const lists = (...entries) =>
  `skills: [${entries.map((entry) => (entry.includes(':') ? `{ ${entry} }` : `{ skill: ${entry} }`)).join()}]`;

export const RAGE = '\nresources: { rage: { start: 0 } }';
