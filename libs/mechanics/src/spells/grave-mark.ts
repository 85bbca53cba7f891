import { defaulted, of, type BasisPoints, type Status } from '@quintain/model';
import { BurstSpell } from '../casting/burst-spell';
import { modifierStatus, type Spell, type Tuned } from '../casting/spell';

interface Own {
  readonly frailty: BasisPoints;
}

class GraveMark extends BurstSpell<Own> {
  override status(tuning: Tuned<Own>): Status {
    return modifierStatus(tuning, { stat: 'damageTaken', increased: tuning.frailty });
  }
}

export const graveMark: Spell = new GraveMark({
  name: 'grave_mark',
  doc: 'A curse: a light hit, after which its victims take more damage from everyone.',
  symbols: ['rot', 'bone'],
  numbers: { power: 30, mana: 10, time: '0.5s', cooldown: '4s', duration: '8s' },
  radius: 3,
  fields: { frailty: defaulted(of.percent({ min: 0 }), '20%', 'The increase to their `damageTaken`.') },
});
