import type { Outline, Saved, SlotGroup } from '@quintain/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { path, post } from '../api/client';
import { namesIn, type NameOf } from '../api/packs';
import { useAction } from '../api/use-action';
import { useChoices } from '../ui/address';
import { Card } from '../ui/page';
import { Failure } from '../ui/states';
import { buildPage } from './addresses';
import { editsOf, type Tried } from './tried';

interface Props {
  readonly build: string;
  readonly tried: Tried;
  readonly outline: Outline;
  /** The ref that saving moves, if the page is of one. */
  readonly target: string | undefined;
  readonly before: readonly SlotGroup[];
  readonly after: readonly SlotGroup[];
}

function changesOf({ before, after }: Props, nameOf: NameOf): string[] {
  return after.flatMap(({ section, of, held }, place) => {
    const gone = (before[place]?.held ?? []).map(({ id }) => id);
    const added = held.filter(
      ({ id }) => !gone.includes(id) || gone.splice(gone.indexOf(id), 1).length === 0,
    );
    const on = section === 'supports' ? ` on ${nameOf('skills', of)}` : '';
    return [
      ...gone.map((id) => `− ${nameOf(section, id)}${on}`),
      ...added.map(({ id }) => `+ ${nameOf(section, id)}${on}`),
    ];
  });
}

function freeId(name: string, { sections: { builds, parties } }: Outline): string {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('_') ?? 'build';
  const taken = new Set([...builds, ...parties].map(({ id }) => id));
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}_${number}`;
  return id;
}

/** What has been tried, and the ways to keep it: over the saved build, or as a new one that extends it. */
export function SaveTried(props: Props): ReactNode {
  const { build, tried, outline, target } = props;
  const [choices, choose] = useChoices();
  const [client, navigate] = [useQueryClient(), useNavigate()];
  const [newName, setNewName] = useState('');
  const nameOf = namesIn(outline);
  const changes = changesOf(props, nameOf);
  const save = useAction({
    async mutationFn(name: string | null) {
      const id = name === null ? build : freeId(name, outline);
      const created = name === null ? [] : [{ path: ['builds', id], value: { name, extends: build } }];
      const { version } = await post<Saved>(path`/v1/content/${outline.content}/edits`, {
        edits: [...created, ...editsOf(id, tried)],
        ref: target,
        message: `${name ?? nameOf('builds', build)}: ${changes.join(', ')}`.slice(0, 2_000),
      });
      await client.invalidateQueries();
      const kept = Object.fromEntries(
        ['party', 'encounter', 'level', 'metric'].map((kind) => [kind, choices.get(kind)]),
      );
      await navigate(buildPage(id, { ...kept, content: target ?? version }), { replace: true });
    },
  });
  return (
    <Card
      title="You are trying"
      about="Nothing changes in the pack until you save."
      actions={<button onClick={() => choose({ try: null, on: null })}>Undo all</button>}
    >
      <ul className="row plain-list">
        {changes.map((change, index) => (
          <li key={index} className="chip">
            {change}
          </li>
        ))}
      </ul>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          save.run(newName.trim());
        }}
      >
        <button type="button" className="primary" disabled={save.isPending} onClick={() => save.run(null)}>
          {target ? `Save to ${target}` : 'Save as a new version'}
        </button>
        <span className="muted">or</span>
        <input
          aria-label="Name of the new build"
          placeholder="A new name"
          value={newName}
          onChange={({ target: box }) => setNewName(box.value)}
        />
        <button disabled={save.isPending || !newName.trim()}>Save as a new build</button>
      </form>
      {save.error && <Failure error={save.error} />}
    </Card>
  );
}
