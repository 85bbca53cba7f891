import type { Spell } from '../casting/spell';
import { WardSpell } from '../casting/ward-spell';

class SunShield extends WardSpell {
  protected override readonly recipient = 'party';
}

export const sunShield: Spell = new SunShield({
  name: 'sun_shield',
  doc: "A ward against every type of damage, on the caster's whole side.",
  symbols: ['sun', 'sun'],
  numbers: { power: 200, mana: 18, time: '0.6s', cooldown: '10s', duration: '10s' },
});
