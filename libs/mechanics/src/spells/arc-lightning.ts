import { CAPS, defaulted, of, share, WHOLE, type BasisPoints } from '@quintain/model';
import { BurstSpell } from '../casting/burst-spell';
import type { CastServices, Combatant } from '../casting/cast-services';
import type { Spell, Tuned } from '../casting/spell';

interface Own {
  readonly leaps: number;
  readonly fade: BasisPoints;
}

class ArcLightning extends BurstSpell<Own> {
  protected override cast(services: CastServices, { leaps, fade }: Tuned<Own>): void {
    let enemy: Combatant | null = services.target;
    let scale = 1;
    for (let leap = 0; enemy !== null; leap++) {
      services.hit(enemy, scale);
      scale *= share(WHOLE - fade);
      enemy = leap < leaps ? services.nearestUnhit(enemy) : null;
    }
  }
}

export const arcLightning: Spell = new ArcLightning({
  name: 'arc_lightning',
  doc: 'Leaps from the target to the nearest enemy within `radius`, and on from there, fading at each leap.',
  symbols: ['cloud', 'lightning', 'lightning'],
  numbers: { power: 90, mana: 9, time: '0.8s', critChance: '6%' },
  radius: 5,
  fields: {
    leaps: defaulted(
      of.count({ min: 0, limit: { max: CAPS.projectileCounts.ceiling } }),
      3,
      'The most enemies that it hits after the target.',
    ),
    fade: defaulted(of.portion(), '25%', 'How much weaker each hit is than the last.'),
  },
});
