import {
  approach,
  chooseSkill,
  isWithin,
  mostThreatening,
  PLACES,
  startUse,
  STATES,
  targetOf,
  waitForSkills,
  type Actor,
  type SkillSlot,
} from '@quintain/combat';
import { defaulted, of, share, type BasisPoints, type Subunits } from '@quintain/model';
import type { Archetype } from '../archetype';

interface HealerKnobs {
  readonly healerRange: Subunits;
  readonly healerHelpsBelow: BasisPoints;
}

/** A buff that heals or wards. */
function helps(slot: SkillSlot): boolean {
  slot.refresh();
  return !slot.facts.delivery.needsTarget && slot.part.applications.some(({ status }) => status.helps);
}

const doesNotHelp = (slot: SkillSlot): boolean => !helps(slot);

function mostHurt(healer: Actor, knobs: HealerKnobs): Actor | null {
  let found: Actor | null = null;
  let least = share(knobs.healerHelpsBelow);
  for (const ally of healer.side.living) {
    const life = ally.life.share(healer.arena.now);
    if (life >= least || !isWithin(healer, ally, knobs.healerRange)) continue;
    least = life;
    found = ally;
  }
  return found;
}

export const healer: Archetype<HealerKnobs> = {
  name: 'healer',
  doc: 'Before it attacks, gives its buffs that heal or ward to the most hurt ally, which may be itself.',
  fields: {},
  knobs: {
    healerRange: defaulted(of.distance(), 20, 'How far away a healer can help an ally.'),
    healerHelpsBelow: defaulted(of.portion(), '100%', 'A healer helps those with less life than this.'),
  },
  tactics: (knobs) => ({
    chooseTarget: mostThreatening,
    decide(monster) {
      const target = targetOf(monster);
      const patient = mostHurt(monster, knobs);
      const help = patient === null ? null : chooseSkill(monster, patient, helps);
      const slot = help ?? chooseSkill(monster, target, doesNotHelp);
      if (slot !== null) return startUse(slot);
      if (approach(monster, target)) return;
      waitForSkills(monster, target);
      monster.side.watch(monster, PLACES | STATES);
    },
    aim(use) {
      use.self = use.user;
      if (!helps(use.slot)) return;
      use.self = mostHurt(use.user, knobs) ?? use.user;
      use.target = use.self;
    },
  }),
};
