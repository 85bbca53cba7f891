// Written by `npm run registry`.
import { byName } from './member';
import { spellbook } from './casting/spellbook';
import type { Archetype } from './archetype';
import { archer } from './archetypes/archer';
import { brute } from './archetypes/brute';
import { caster } from './archetypes/caster';
import { dummy } from './archetypes/dummy';
import { healer } from './archetypes/healer';
import { lurker } from './archetypes/lurker';
import { skirmisher } from './archetypes/skirmisher';
import type { BehaviorKind } from './behavior-kind';
import { areaRadius } from './behaviors/area-radius';
import { chain } from './behaviors/chain';
import { convert } from './behaviors/convert';
import { extraProjectiles } from './behaviors/extra-projectiles';
import { fork } from './behaviors/fork';
import { gainAs } from './behaviors/gain-as';
import { gain } from './behaviors/gain';
import { interrupt } from './behaviors/interrupt';
import { level } from './behaviors/level';
import { payload } from './behaviors/payload';
import { pierce } from './behaviors/pierce';
import { recharge } from './behaviors/recharge';
import { remove } from './behaviors/remove';
import { sweepProfile } from './behaviors/sweep-profile';
import { trigger } from './behaviors/trigger';
import type { StatusKind } from './status-kind';
import { damageOverTime } from './statuses/damage-over-time';
import { healOverTime } from './statuses/heal-over-time';
import { modifier } from './statuses/modifier';
import { root } from './statuses/root';
import { silence } from './statuses/silence';
import { stun } from './statuses/stun';
import { taunt } from './statuses/taunt';
import { thorns } from './statuses/thorns';
import { ward } from './statuses/ward';
import type { Form } from './form';
import { buff } from './forms/buff';
import { burst } from './forms/burst';
import { dash } from './forms/dash';
import { heal } from './forms/heal';
import { projectile } from './forms/projectile';
import { strike } from './forms/strike';
import { summon } from './forms/summon';
import { sweep } from './forms/sweep';
import type { RuleKind } from './rule-kind';
import { bloodPrice } from './rules/blood-price';
import { guardedArc } from './rules/guarded-arc';
import { rewire } from './rules/rewire';
import { steadyHand } from './rules/steady-hand';
import type { Spell } from './casting/spell';
import { arcLightning } from './spells/arc-lightning';
import { blackIce } from './spells/black-ice';
import { bloodTithe } from './spells/blood-tithe';
import { briarCoat } from './spells/briar-coat';
import { cinderBomb } from './spells/cinder-bomb';
import { fallingStar } from './spells/falling-star';
import { flame } from './spells/flame';
import { graniteHide } from './spells/granite-hide';
import { graveMark } from './spells/grave-mark';
import { lastRites } from './spells/last-rites';
import { morningDew } from './spells/morning-dew';
import { reveille } from './spells/reveille';
import { rimeLance } from './spells/rime-lance';
import { spark } from './spells/spark';
import { sunShield } from './spells/sun-shield';
import { thunderpeal } from './spells/thunderpeal';
import { tremor } from './spells/tremor';
import { undertow } from './spells/undertow';

export const ARCHETYPES: ReadonlyMap<string, Archetype> = byName<Archetype>([
  archer,
  brute,
  caster,
  dummy,
  healer,
  lurker,
  skirmisher,
]);
export const BEHAVIORS: ReadonlyMap<string, BehaviorKind> = byName<BehaviorKind>([
  areaRadius,
  chain,
  convert,
  extraProjectiles,
  fork,
  gainAs,
  gain,
  interrupt,
  level,
  payload,
  pierce,
  recharge,
  remove,
  sweepProfile,
  trigger,
]);
export const STATUSES: ReadonlyMap<string, StatusKind> = byName<StatusKind>([
  damageOverTime,
  healOverTime,
  modifier,
  root,
  silence,
  stun,
  taunt,
  thorns,
  ward,
]);
export const FORMS: ReadonlyMap<string, Form> = byName<Form>([
  buff,
  burst,
  dash,
  heal,
  projectile,
  strike,
  summon,
  sweep,
]);
export const RULES: ReadonlyMap<string, RuleKind> = byName<RuleKind>([
  bloodPrice,
  guardedArc,
  rewire,
  steadyHand,
]);
export const SPELLS: ReadonlyMap<string, Spell> = spellbook([
  arcLightning,
  blackIce,
  bloodTithe,
  briarCoat,
  cinderBomb,
  fallingStar,
  flame,
  graniteHide,
  graveMark,
  lastRites,
  morningDew,
  reveille,
  rimeLance,
  spark,
  sunShield,
  thunderpeal,
  tremor,
  undertow,
]);
