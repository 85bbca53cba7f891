import {
  approach,
  chooseEntry,
  mostHurt,
  mostThreatening,
  PLACES,
  startUse,
  STATES,
  targetOf,
  waitForEntries,
  type Actor,
  type SkillSlot,
} from '@quintain/combat';
import { defaulted, of, share, type BasisPoints, type Subunits } from '@quintain/model';
import type { Archetype } from '../archetype';

interface HealerKnobs {
  readonly healerRange: Subunits;
  readonly healerHelpsBelow: BasisPoints;
}

/** A heal, or a buff that heals or wards. */
function helps(slot: SkillSlot): boolean {
  slot.refresh();
  const { aim } = slot.facts.delivery;
  return (
    aim === 'ally' ||
    (aim === 'none' && slot.part.procs.some(({ applies, status }) => applies && status!.helps))
  );
}

const doesNotHelp = (slot: SkillSlot): boolean => !helps(slot);

/** If not, its allies are not worth looking at or waiting on. */
function hasHelpReady({ main, arena }: Actor): boolean {
  for (let entry = main.firstEntry; entry !== null; entry = entry.next) {
    if (entry.slot.readyAt <= arena.instantEnd && helps(entry.slot)) return true;
  }
  return false;
}

function patientOf(healer: Actor, knobs: HealerKnobs, range = knobs.healerRange): Actor | null {
  return mostHurt(healer, share(knobs.healerHelpsBelow), range);
}

export const healer: Archetype<HealerKnobs> = {
  name: 'healer',
  doc: 'Before it attacks, gives its heals, and its buffs that heal or ward, to the most hurt ally, which may be itself.',
  fields: {},
  knobs: {
    healerRange: defaulted(of.distance(), 20, 'How far away a healer can help an ally.'),
    healerHelpsBelow: defaulted(of.portion(), '100%', 'A healer helps those with less life than this.'),
  },
  controller: (knobs) => ({
    chooseTarget: mostThreatening,
    keepsTarget: false,
    decide(lane) {
      const monster = lane.actor;
      const target = targetOf(monster);
      const mayHelp = hasHelpReady(monster);
      const patient = mayHelp ? patientOf(monster, knobs) : null;
      const help = patient === null ? null : chooseEntry(lane, patient, helps);
      const entry = help ?? chooseEntry(lane, target, doesNotHelp);
      if (entry !== null) return startUse(entry);
      if (approach(lane, target)) return;
      waitForEntries(lane, target);
      if (!mayHelp) return;
      // Who stands where matters only once someone is hurt.
      monster.side.watch(monster, patientOf(monster, knobs, Infinity) === null ? STATES : PLACES | STATES);
    },
    aim(cast) {
      cast.self = cast.user;
      if (cast.slot.facts.delivery.aim === 'ally' || !helps(cast.slot)) return;
      cast.self = patientOf(cast.user, knobs) ?? cast.user;
      cast.target = cast.self;
    },
  }),
};
