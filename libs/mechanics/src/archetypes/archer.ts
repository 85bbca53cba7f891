import { mostThreatening } from '@quintain/combat';
import { defaulted, of, type Subunits } from '@quintain/model';
import { keepRange, type Archetype } from '../archetype';

export const archer: Archetype<{ archerRetreat: Subunits }> = {
  name: 'archer',
  doc: 'Keeps its longest range, giving ground between uses.',
  fields: {},
  knobs: {
    archerRetreat: defaulted(of.distance(), 2, 'The most ground that an archer gives between two uses.'),
  },
  controller: (knobs) => ({
    chooseTarget: mostThreatening,
    keepsTarget: false,
    decide: (lane) => keepRange(lane, knobs.archerRetreat),
    aim: null,
  }),
};
