import { WHOLE, type DamageType, type Skill, type SpellTuning } from '@quintain/model';
import { Spell } from './spell';

/** A projectile for `power` damage of one type. */
export abstract class BoltSpell extends Spell {
  protected abstract readonly type: DamageType;

  skill(tuning: SpellTuning): Skill {
    const { power, mana, time, cooldown, velocity, range, push, critChance, damagePerLevel, damageByLevel } =
      tuning;
    return {
      form: 'projectile',
      range,
      velocity,
      pierce: 0,
      fork: 0,
      chain: 0,
      extraProjectiles: 0,
      tags: ['spell'],
      damage: { [this.type]: [power, power] },
      weaponDamage: 0,
      effectiveness: WHOLE,
      applies: [],
      cost: { mana },
      critChance,
      push,
      time,
      cooldown,
      damagePerLevel,
      damageByLevel,
    };
  }
}
