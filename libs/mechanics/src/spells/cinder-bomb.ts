import { defaulted, of, scaleAmount, share, type BasisPoints, type Subunits } from '@quintain/model';
import { BoltSpell } from '../casting/bolt-spell';
import { BLANK_PART, type Spell, type SpellPart, type Tuned } from '../casting/spell';

interface Own {
  readonly blast: BasisPoints;
  readonly radius: Subunits;
}

class CinderBomb extends BoltSpell<Own> {
  protected override part(tuning: Tuned<Own>): SpellPart {
    const { power, blast, radius, range, critChance } = tuning;
    const damage = this.damageOf(scaleAmount(power, share(blast)));
    const impact = { ...BLANK_PART, form: 'burst', range, radius, critChance, damage, effectiveness: blast };
    return { ...super.part(tuning), impact };
  }
}

export const cinderBomb: Spell = new CinderBomb({
  name: 'cinder_bomb',
  doc: 'A slow bolt of fire that explodes on its victim.',
  symbols: ['ash', 'fire'],
  numbers: { power: 70, mana: 9, time: '0.9s', velocity: 12, critChance: '5%' },
  fields: {
    blast: defaulted(of.percent({ min: 0 }), '60%', 'The share of `power` and of added damage in the blast.'),
    radius: defaulted(of.distance(), 2, 'How far the blast reaches.'),
  },
});
