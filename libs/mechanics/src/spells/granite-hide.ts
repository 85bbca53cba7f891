import { defaulted, LIMITS, of, type Status } from '@quintain/model';
import type { Spell, Tuned } from '../casting/spell';
import { WardSpell } from '../casting/ward-spell';

interface Own {
  readonly stacks: number;
}

class GraniteHide extends WardSpell<Own> {
  override status(tuning: Tuned<Own>): Status {
    return { ...super.status(tuning), stacking: 'independent', maxStacks: tuning.stacks };
  }
}

export const graniteHide: Spell = new GraniteHide({
  name: 'granite_hide',
  doc: 'A ward against physical damage. Each cast adds a layer that lasts by itself.',
  symbols: ['rock', 'iron'],
  numbers: { power: 250, mana: 10, time: '0.4s', cooldown: '6s', duration: '20s' },
  fields: {
    stacks: defaulted(
      of.count({ min: 1, limit: { max: LIMITS.statusStacks } }),
      3,
      'The most layers at once.',
    ),
  },
});
