import type { FormulaScope } from '@quintain/model';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { textOf, type Value } from '../draft/written';
import { parseTyped } from '../fields/quantity';
import type { Slot } from '../fields/slot';
import { useSession } from '../session';
import type { CodeBox, CodeBoxProps, openCodeBox } from './code-box';
import { completions } from './completions';
import { PresentValue } from './present-value';

/** A number with its unit, or the start of one. */
const PLAIN = /^\s*[-+]?[\d.,]*(?:(?<=[\d.])\s*[%a-z]{1,3})?\s*$/i;
const WORDS = ['true', 'false', 'forever'];

export function isFormulaText({ field }: Slot, value: Value): boolean {
  return !PLAIN.test(textOf(value)) && ![...WORDS, field.absent].includes(textOf(value));
}

interface FormulaBoxProps {
  readonly slot: Slot;
  readonly scope: FormulaScope;
  readonly value: Value;
  readonly hint: string;
  readonly onValue: (value: Value) => void;
  /** The control for a plain value. */
  readonly children: ReactNode;
}

/** A plain control that turns into a formula's editor when it holds one, or is asked to. */
export function FormulaBox({ slot, scope, value, hint, onValue, children }: FormulaBoxProps): ReactNode {
  const { pack, ruleset } = useSession();
  const text = textOf(value);
  const isFormula = isFormulaText(slot, value);
  const [isTyping, setTyping] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  const { data: open } = useQuery({
    queryKey: ['code box'],
    queryFn: async () => (await import('./code-box')).openCodeBox,
    enabled: isFormula || isTyping,
    staleTime: 'static',
  });
  const errors = slot.diagnostics.filter(({ severity }) => severity === 'error');
  // An error of an earlier text would point at the wrong word.
  const own = errors.filter(({ message }) =>
    message.includes(`\`${text.slice(0, 80)}${text.length > 80 ? '...' : ''}\``),
  );
  const props: CodeBoxProps = {
    label: slot.path,
    text,
    hint,
    isInvalid: errors.length > 0,
    faults: own.flatMap(
      ({ message }) =>
        /`, at position (\d+):/
          .exec(message)
          ?.slice(1)
          .map((place) => Number(place) - 1) ?? [],
    ),
    complete: (before) => completions(before, scope, pack, ruleset),
    onText: (typed) => onValue(/^(true|false)$/.test(typed) ? typed === 'true' : parseTyped(typed)),
  };
  const isOpen = open && (isFormula || isTyping);
  const hasFocus = (): boolean => holder.current?.contains(document.activeElement) ?? false;
  return (
    <div ref={holder} className={`formula-box${isOpen ? ' open' : ''}`}>
      {isOpen ? (
        <Code {...{ open, props, setTyping }} takesFocus={isTyping || hasFocus()} />
      ) : (
        <div className="control">
          {children}
          <button
            className="quiet"
            aria-label={`Write ${slot.path} as a formula`}
            title="As a formula"
            onClick={() => setTyping(true)}
          >
            ƒ
          </button>
        </div>
      )}
      {isFormula && <PresentValue at={slot.path.replace(/ most$/, '')} text={text} />}
    </div>
  );
}

interface CodeProps {
  readonly open: typeof openCodeBox;
  readonly props: CodeBoxProps;
  readonly takesFocus: boolean;
  readonly setTyping: (isTyping: boolean) => void;
}

function Code({ open, props, takesFocus, setTyping }: CodeProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const box = useRef<CodeBox>(null);
  const start = useEffectEvent(() => {
    box.current = open(host.current!, props);
    if (!takesFocus) return;
    box.current.focus();
    setTyping(true);
  });
  useLayoutEffect(() => {
    start();
    return () => box.current!.destroy();
  }, []);
  useEffect(() => box.current!.update(props));
  return (
    <div
      ref={host}
      className={`formula${props.isInvalid ? ' invalid' : ''}`}
      onFocus={() => setTyping(true)}
      onBlur={() => setTyping(false)}
    />
  );
}
