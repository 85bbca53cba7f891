import type { Knobs, Part, Rule } from '@quintain/model';
import type { PartDraft, PartView, UseDraft } from './drafts';
import type { Member } from './member';

/** Changes how other rows are read. Each hook must give the same result however often a rule is repeated. */
export interface RuleKind<Fields = unknown, OwnKnobs = unknown> extends Member<Rule & Fields> {
  /** Why it does nothing to this part, if so. */
  whyIdle(part: PartView, rule: Rule & Fields): string | undefined;
  /** A tag that a part with these tags counts as having, for the `require` of `damage` modifiers. */
  lendTag?(tags: ReadonlySet<string>, rule: Rule & Fields): string | undefined;
  adjustPart?(draft: PartDraft, knobs: Knobs & OwnKnobs): void;
  adjustUse?(use: UseDraft, firstPart: Part, knobs: Knobs & OwnKnobs): void;
}
