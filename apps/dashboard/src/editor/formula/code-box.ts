// CodeMirror for one formula. It is fetched when a formula is first shown. It imports nothing that the rest of the
// page does, so that the page stays one script, which a report can hold.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { Annotation, Compartment, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, MatchDecorator, placeholder, ViewPlugin } from '@codemirror/view';
import type { Completions } from './completions';

export interface CodeBoxProps {
  readonly label: string;
  readonly text: string;
  readonly hint: string;
  readonly isInvalid: boolean;
  /** Where in the text each error is. */
  readonly faults: readonly number[];
  readonly complete: (before: string) => Completions;
  readonly onText: (text: string) => void;
}

export interface CodeBox {
  update(props: CodeBoxProps): void;
  focus(): void;
  destroy(): void;
}

const fromOutside = Annotation.define<true>();
const described = new Compartment();
const FAULT = Decoration.mark({ class: 'fault' });

const tokens = new MatchDecorator({
  regexp: /(?<![\w.])(\d*\.?\d+(?:%|ms|s|min|h)?)|('[^']*'|"[^"]*")|\b(?:and|or|not)\b|\w+(?=\()/g,
  decoration: ([, number, quoted]) => Decoration.mark({ class: (number ?? quoted) ? 'literal' : 'keyword' }),
});
const coloring = ViewPlugin.define(
  (view) => ({
    marks: tokens.createDeco(view),
    update(update): void {
      this.marks = tokens.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

const theme = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '0.93rem/1.55 ui-monospace, monospace' },
  '.cm-content': { padding: '5px 4px', caretColor: 'var(--text) !important' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '.literal': { color: 'var(--down)' },
  '.keyword': { color: 'var(--accent)' },
  '.fault': { textDecoration: 'underline wavy var(--bad)', textUnderlineOffset: '3px' },
  '& .cm-tooltip': { background: 'var(--surface)', border: '1px solid var(--line)', borderRadius: '6px' },
  '& .cm-tooltip.cm-tooltip-autocomplete > ul': { maxWidth: 'min(520px, 90vw)' },
  '& .cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-completionDetail': { font: '0.86rem system-ui, sans-serif' },
});

function describe({ label, text, hint, isInvalid, faults }: CodeBoxProps): Extension {
  const marks = faults.flatMap((offset) => {
    const from = Math.min(offset, text.trimEnd().length - 1);
    return from < 0 ? [] : [FAULT.range(from, from + /^(?:[\w.]+|[^])/.exec(text.slice(from))![0].length)];
  });
  return [
    placeholder(hint),
    EditorView.contentAttributes.of({
      'aria-label': label,
      'aria-invalid': String(isInvalid),
      'aria-multiline': 'false',
    }),
    EditorView.decorations.of(({ state }) =>
      state.doc.length === text.length ? Decoration.set(marks, true) : Decoration.none,
    ),
  ];
}

/** The page's security policy forbids style elements. In a shadow root, CodeMirror builds its sheet without one. */
export function openCodeBox(host: HTMLElement, props: CodeBoxProps): CodeBox {
  const complete = ({ state, pos, explicit }: CompletionContext): CompletionResult | null => {
    const { from, options, isExpected } = props.complete(state.sliceDoc(0, pos));
    return from < pos || explicit || isExpected ? { from, options } : null;
  };
  const view = new EditorView({
    parent: host.shadowRoot ?? host.attachShadow({ mode: 'open' }),
    doc: props.text,
    selection: { anchor: props.text.length },
    extensions: [
      history(),
      autocompletion({ override: [complete], icons: false }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'Enter', run: () => true },
        ...standardKeymap,
        ...historyKeymap,
      ]),
      EditorView.clipboardInputFilter.of((text) => text.replace(/\s*\n\s*/g, ' ')),
      EditorView.lineWrapping,
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((change) => change.annotation(fromOutside)))
          props.onText(state.doc.toString());
      }),
      described.of(describe(props)),
      coloring,
      theme,
    ],
  });
  return {
    update(next): void {
      props = next;
      // While it is being typed in, the box is ahead of the draft.
      const replaces = !view.hasFocus && view.state.doc.toString() !== next.text;
      view.dispatch({
        changes: replaces ? { from: 0, to: view.state.doc.length, insert: next.text } : undefined,
        effects: described.reconfigure(describe(next)),
        annotations: fromOutside.of(true),
      });
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
