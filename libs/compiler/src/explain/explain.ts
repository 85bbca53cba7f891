import type { ExplainRequest, Explanation } from '@quintain/contracts';
import { Refusal, type Catalog } from '@quintain/model';
import type { Definitions } from '../definitions';
import { Linker } from '../link/linker';
import { definitionsForChecks } from '../link/row-checks';
import { linkMinions, linkParty } from '../link/sides';
import { effectiveLives } from './effective-life';
import { explainersOf } from './explain-member';

function parseHeld(catalog: Catalog, text: string): [status: string, stacks: number] {
  const [, status, stacks] = /^(.+)=(\d+)$/s.exec(text) ?? [];
  return status === undefined || catalog.defines('statuses', text) ? [text, 1] : [status, Number(stacks)];
}

function checkHeld(held: ReadonlyMap<string, number>, { statuses }: Definitions): void {
  for (const [id, stacks] of held) {
    const most = statuses.get(id)?.facts.maxStacks;
    if (most === undefined) throw Refusal.of('unknown-reference', 'with', `There is no status "${id}".`);
    if (stacks > most) {
      throw Refusal.of('invalid-value', 'with', `"${id}" cannot have ${stacks} stacks: its most is ${most}.`);
    }
  }
}

/** Why each number of a build or party is what it is. Throws a `Refusal` if a fight of it would be refused. */
export function explain(request: ExplainRequest, catalog: Catalog): Explanation {
  const { build, skill, against } = request;
  const linker = new Linker(catalog);
  const party = linkParty(catalog, build);
  linker.include(party.linker);
  const held = new Map(request.with.map((text) => parseHeld(catalog, text)));
  for (const status of held.keys()) linker.reachStatus(status);
  linkMinions(linker);
  linker.refuseErrors();

  const definitions = definitionsForChecks(linker);
  checkHeld(held, definitions);

  const explainers = party.loadouts.flatMap((loadout, index) =>
    explainersOf(party.names[index]!, loadout, definitions, held),
  );
  const skills = new Set(explainers.flatMap((explainer) => explainer.skills));
  if (skill !== undefined && !skills.has(skill)) {
    const message = `"${build}" has no skill "${skill}". It has: ${[...skills].join(', ') || 'none'}.`;
    throw Refusal.of('unknown-reference', 'skill', message);
  }
  const lives = against === undefined ? [] : effectiveLives(catalog, party, against, held);
  const explained = explainers.map((explainer) => {
    const member = explainer.explain(skill);
    const effectiveLife = lives[party.names.indexOf(member.member)];
    return effectiveLife ? { ...member, effectiveLife } : member;
  });
  return { build, members: explained, warnings: linker.diagnostics };
}
