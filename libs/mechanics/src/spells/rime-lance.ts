import { CAPS, defaulted, of, type BasisPoints, type Status } from '@quintain/model';
import { BoltSpell } from '../casting/bolt-spell';
import { modifierStatus, type Spell, type SpellPart, type Tuned } from '../casting/spell';

interface Own {
  readonly pierce: number;
  readonly slow: BasisPoints;
}

class RimeLance extends BoltSpell<Own> {
  override status(tuning: Tuned<Own>): Status {
    const more = -tuning.slow;
    return modifierStatus(tuning, { stat: 'moveSpeed', more }, { stat: 'speed', more });
  }

  protected override part(tuning: Tuned<Own>): SpellPart {
    return { ...super.part(tuning), pierce: tuning.pierce };
  }
}

export const rimeLance: Spell = new RimeLance({
  name: 'rime_lance',
  doc: 'A fast bolt of cold that pierces a line of enemies and slows them.',
  symbols: ['ice', 'mist'],
  numbers: { power: 75, mana: 6, time: '0.7s', velocity: 30, duration: '2s', critChance: '8%' },
  fields: {
    pierce: defaulted(
      of.count({ min: 0, limit: { max: CAPS.projectileCounts.ceiling } }),
      2,
      'How many times it goes on along its line.',
    ),
    slow: defaulted(of.portion(), '20%', 'How much slower its victims walk and act.'),
  },
});
