/** No chance is in it. Ten uses land in the 12.5 s of `yard`: 80 DPS for `axe`, and 40 for `wand`. */
export const SKILLS = `# Tuned by the combat team.
skills:
  chop:
    form: strike
    attack: slash
    time: 1.2s # keep in step with the animation
    damage: { physical: 100 }
    sound: chop.wav
  zap: { form: burst, radius: 3, time: 1.2s, damage: { lightning: 50 } }
spells:
  flame: { power: 50 }
`;

export const CAST = `builds:
  axe: { skills: [{ skill: chop }] }
  wand: { skills: [{ skill: zap }] }
monsters:
  post: { archetype: dummy }
encounters:
  yard: { duration: 12.5s, waves: [{ monsters: [{ monster: post, at: [1, 0] }] }] }
`;

export const FILES = { 'skills.yaml': SKILLS, 'cast/all.yaml': CAST };
