import { hash } from 'node:crypto';
import type { Errand, Question, Script, ScriptContext } from './script';

/** 66 bits of a key's hash stand for it in the journal. */
const ID_LENGTH = 11;

function idOf(key: string): string {
  return hash('sha256', key, 'base64url').slice(0, ID_LENGTH);
}

export interface OpenQuestion {
  readonly id: string;
  readonly question: Question | Errand;
}

/** A script in progress, with all the answers that it has been given. */
export class Run<Result> {
  /** How many pages of the journal it has read or written. */
  pages = 0;
  private readonly known = new Map<string, unknown>();
  private page: [id: string, answer: unknown][] = [];
  private readonly script: Script<Result>;
  private waiting: readonly OpenQuestion[] = [];
  private ending: { result: Result } | undefined;
  private progress = { before: 0, after: 0 };

  constructor(open: (context: ScriptContext) => Script<Result>) {
    this.script = open({
      recall: <Value>(key: string, compute: () => Value): Value => {
        const id = idOf(key);
        if (!this.known.has(id)) this.learn(id, compute());
        return this.known.get(id) as Value;
      },
      report: (progress) => void (this.progress.after = Math.max(this.progress.after, Math.min(1, progress))),
    });
  }

  /** Takes in the pages that were written elsewhere. */
  catchUp(journal: readonly string[]): void {
    for (const page of journal.slice(this.pages))
      for (const [id, answer] of JSON.parse(page) as [string, unknown][]) this.known.set(id, answer);
    this.pages = journal.length;
  }

  /** The answer goes through JSON, so that the script sees the same here as it would anywhere else. */
  learn(id: string, answer: unknown): void {
    this.known.set(id, JSON.parse(JSON.stringify(answer)));
    this.page.push([id, answer]);
  }

  /** What has been learned since the last page. */
  turnPage(): string {
    this.pages++;
    return JSON.stringify(this.page.splice(0));
  }

  /** Runs the script until it ends, or needs answers that are not known. */
  proceed(): { result: Result } | { open: OpenQuestion[] } {
    while (!this.ending) {
      const open = new Map(this.waiting.filter(({ id }) => !this.known.has(id)).map((one) => [one.id, one]));
      if (open.size > 0) return { open: [...open.values()] };
      this.progress.before = this.progress.after;
      const step = this.script.next(this.waiting.map(({ id }) => this.known.get(id)));
      if (step.done) this.ending = { result: step.value };
      else this.waiting = step.value.map((question) => ({ id: idOf(question.key), question }));
    }
    return this.ending;
  }

  /** The study's progress while this many of the questions in hand are still open. */
  progressWith(open: number): number {
    const { before, after } = this.progress;
    return after - ((after - before) * open) / this.waiting.length;
  }
}
