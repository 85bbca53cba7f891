import { defaulted, of, share, type BasisPoints } from '@quintain/model';
import { BurstSpell } from '../casting/burst-spell';
import type { CastServices } from '../casting/cast-services';
import type { Spell, Tuned } from '../casting/spell';

interface Own {
  readonly doom: BasisPoints;
}

class LastRites extends BurstSpell<Own> {
  protected override cast(services: CastServices, { doom }: Tuned<Own>): void {
    for (const enemy of services.enemiesInArea()) {
      services.hit(enemy, 1 + share(doom) * (1 - services.lifeShare(enemy)));
    }
  }
}

export const lastRites: Spell = new LastRites({
  name: 'last_rites',
  doc: 'Hits each enemy harder the more of its life it has lost.',
  symbols: ['bone', 'blood', 'rot'],
  numbers: { power: 110, mana: 12, time: '0.9s', cooldown: '3s', critChance: '5%' },
  radius: 1.5,
  fields: {
    doom: defaulted(of.percent({ min: 0 }), '150%', 'More damage, times the share of life that is lost.'),
  },
});
