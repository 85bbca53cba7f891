import { defaulted, of, type BasisPoints, type Status } from '@quintain/model';
import { BuffSpell } from '../casting/buff-spell';
import { modifierStatus, type Spell, type Tuned } from '../casting/spell';

interface Own {
  readonly haste: BasisPoints;
}

class Reveille extends BuffSpell<Own> {
  protected override readonly recipient = 'party';

  status(tuning: Tuned<Own>): Status {
    const increased = tuning.haste;
    return modifierStatus(tuning, { stat: 'speed', increased }, { stat: 'moveSpeed', increased });
  }
}

export const reveille: Spell = new Reveille({
  name: 'reveille',
  doc: "The caster's whole side walks and acts faster.",
  symbols: ['sun', 'breath'],
  numbers: { mana: 16, time: '0.5s', cooldown: '20s', duration: '8s' },
  fields: { haste: defaulted(of.percent({ min: 0 }), '25%', 'The increase to `speed` and `moveSpeed`.') },
});
