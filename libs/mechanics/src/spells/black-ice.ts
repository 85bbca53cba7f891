import { defaulted, LIMITS, of, share, type BasisPoints, type Status } from '@quintain/model';
import { BurstSpell } from '../casting/burst-spell';
import type { CastServices } from '../casting/cast-services';
import { modifierStatus, type Spell, type Tuned } from '../casting/spell';

interface Own {
  readonly stacks: number;
  readonly slow: BasisPoints;
  readonly shatter: BasisPoints;
}

class BlackIce extends BurstSpell<Own> {
  override status(tuning: Tuned<Own>): Status {
    const slowed = modifierStatus(tuning, { stat: 'moveSpeed', increased: -tuning.slow });
    return { ...slowed, stacking: 'stack', maxStacks: tuning.stacks };
  }

  protected override cast(services: CastServices, { stacks, shatter }: Tuned<Own>): void {
    for (const enemy of services.enemiesInArea()) {
      const shatters = services.stacksOn(enemy) >= stacks;
      services.hit(enemy, shatters ? share(shatter) : 1);
      if (shatters) services.clearStacks(enemy);
    }
  }
}

export const blackIce: Spell = new BlackIce({
  name: 'black_ice',
  doc: 'Each hit adds a layer of ice. An enemy that is fully coated shatters instead, and loses them all.',
  symbols: ['water', 'ice', 'ice'],
  numbers: { power: 50, mana: 7, time: '0.7s', duration: '4s', critChance: '6%' },
  radius: 1.5,
  fields: {
    stacks: defaulted(
      of.count({ min: 1, limit: { max: LIMITS.statusStacks } }),
      3,
      'The layers in a full coat.',
    ),
    slow: defaulted(of.portion(), '15%', 'The `moveSpeed` that each layer takes away.'),
    shatter: defaulted(of.percent({ min: 0 }), '350%', 'Multiplies the hit that shatters.'),
  },
});
