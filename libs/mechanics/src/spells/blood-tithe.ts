import { defaulted, of } from '@quintain/model';
import { BurstSpell } from '../casting/burst-spell';
import type { CastServices } from '../casting/cast-services';
import type { Spell, Tuned } from '../casting/spell';

interface Own {
  readonly tithe: number;
}

class BloodTithe extends BurstSpell<Own> {
  protected override cast(services: CastServices, { tithe }: Tuned<Own>): void {
    for (const enemy of services.enemiesInArea()) {
      services.hit(enemy, 1);
      services.heal(services.mostHurtAlly(), tithe);
    }
  }
}

export const bloodTithe: Spell = new BloodTithe({
  name: 'blood_tithe',
  doc: "Each enemy that it hits heals whoever is then most hurt on the caster's side.",
  symbols: ['blood', 'blood'],
  numbers: { power: 70, mana: 9, time: '0.8s', critChance: '5%' },
  radius: 2,
  fields: { tithe: defaulted(of.amount(), 20, 'The life healed for each enemy.') },
});
