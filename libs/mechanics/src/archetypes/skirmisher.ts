import { approachOrWait, chooseEntry, mostThreatening, targetOf } from '@quintain/combat';
import { defaulted, of, type Subunits } from '@quintain/model';
import { fallBack, useThenRetreat, type Archetype } from '../archetype';

export const skirmisher: Archetype<{ skirmisherRetreat: Subunits }> = {
  name: 'skirmisher',
  doc: 'Strikes, falls back, and returns.',
  fields: {},
  knobs: {
    skirmisherRetreat: defaulted(of.distance(), 3, 'How far a skirmisher falls back after each use.'),
  },
  controller: (knobs) => ({
    chooseTarget: mostThreatening,
    keepsTarget: false,
    decide(lane) {
      const monster = lane.actor;
      const target = targetOf(monster);
      if (fallBack(monster, target, Infinity)) return;
      const entry = chooseEntry(lane, target);
      if (entry !== null) useThenRetreat(entry, knobs.skirmisherRetreat);
      else approachOrWait(lane, target);
    },
    aim: null,
  }),
};
