import {
  approach,
  chooseSkill,
  mostHurt,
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

/** If not, its allies are not worth looking at or waiting on. */
function hasHelpReady({ firstChoice, arena }: Actor): boolean {
  for (let slot = firstChoice; slot !== null; slot = slot.nextChoice) {
    if (slot.readyAt <= arena.instantEnd && helps(slot)) return true;
  }
  return false;
}

function patientOf(healer: Actor, knobs: HealerKnobs, range = knobs.healerRange): Actor | null {
  return mostHurt(healer, share(knobs.healerHelpsBelow), range);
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
      const mayHelp = hasHelpReady(monster);
      const patient = mayHelp ? patientOf(monster, knobs) : null;
      const help = patient === null ? null : chooseSkill(monster, patient, helps);
      const slot = help ?? chooseSkill(monster, target, doesNotHelp);
      if (slot !== null) return startUse(slot);
      if (approach(monster, target)) return;
      waitForSkills(monster, target);
      if (!mayHelp) return;
      // Who stands where matters only once someone is hurt.
      monster.side.watch(monster, patientOf(monster, knobs, Infinity) === null ? STATES : PLACES | STATES);
    },
    aim(use) {
      use.self = use.user;
      if (!helps(use.slot)) return;
      use.self = patientOf(use.user, knobs) ?? use.user;
      use.target = use.self;
    },
  }),
};
