import { approach, chooseSkill, mostThreatening, targetOf, waitForSkills } from '@quintain/combat';
import { defaulted, of, type Subunits } from '@quintain/model';
import { fallBack, useThenRetreat, type Archetype } from '../archetype';

export const skirmisher: Archetype<{ skirmisherRetreat: Subunits }> = {
  name: 'skirmisher',
  doc: 'Strikes, falls back, and returns.',
  fields: {},
  knobs: {
    skirmisherRetreat: defaulted(of.distance(), 3, 'How far a skirmisher falls back after each use.'),
  },
  tactics: (knobs) => ({
    chooseTarget: mostThreatening,
    decide(monster) {
      const target = targetOf(monster);
      if (fallBack(monster, target, Infinity)) return;
      const slot = chooseSkill(monster, target);
      if (slot !== null) useThenRetreat(slot, knobs.skirmisherRetreat);
      else if (!approach(monster, target)) waitForSkills(monster, target);
    },
    aim: null,
  }),
};
