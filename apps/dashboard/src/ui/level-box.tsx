import { LIMITS } from '@quintain/model';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import { useChoices } from './address';
import { useSettled } from './use-settled';

function levelIn(text: string | null): number | undefined {
  const level = Number(text);
  return Number.isInteger(level) && level >= 1 && level <= LIMITS.level ? level : undefined;
}

/** The level that the address chooses, if it chooses one. */
export function useLevel(): number | undefined {
  return levelIn(useChoices()[0].get('level'));
}

interface Props {
  /** The pack's level, which holds while the box is empty. */
  readonly usual: number | string | undefined;
  /** That of a build which writes its own, and so does not follow the box. */
  readonly own?: number;
  readonly className?: string;
}

export function LevelBox({ usual, own, className = 'row' }: Props): ReactNode {
  const id = useId();
  const [, choose] = useChoices();
  const level = useLevel();
  const [typed, setTyped] = useState<string>();
  const isWrong = Boolean(typed) && levelIn(typed!) === undefined;
  const settled = useSettled(typed);
  const commit = useEffectEvent((text: string | undefined) => {
    if (text !== undefined && !isWrong) choose({ level: levelIn(text) });
  });
  useEffect(() => commit(settled), [settled]);
  return (
    <div className={className}>
      <label htmlFor={id}>Level</label>
      <input
        id={id}
        className="level-box"
        inputMode="numeric"
        placeholder={String(usual ?? '')}
        value={typed ?? level ?? ''}
        aria-invalid={isWrong}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => {
          if (typed !== undefined && !isWrong) choose({ level: levelIn(typed) });
          setTyped(undefined);
        }}
      />
      {isWrong && <span className="bad">From 1 to {LIMITS.level}.</span>}
      {own !== undefined && <span className="muted">This build is always level {own}.</span>}
    </div>
  );
}
