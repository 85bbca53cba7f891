import type { Point } from '@quintain/model';

/** A token with its life bar, in pixels. */
const [TOKEN_WIDTH, TOKEN_HEIGHT] = [30, 30];
const LETTER_WIDTH = 7.2;
const MOST_ROWS = 16;

export interface Label {
  readonly at: Point;
  readonly name: string;
  /** The side of the token that the name would rather be on. */
  readonly side: -1 | 1;
}

interface Box {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

/** Moves each named token up or down until neither it nor its name covers another's. */
export function spreadOut(labels: readonly Label[], [width, height]: Point): Label[] {
  const taken: Box[] = [];
  return labels.map(({ at: [x, y], name, side: wanted }) => {
    const reach = TOKEN_WIDTH / 2 + LETTER_WIDTH * name.length;
    const room = (side: number): number => (side < 0 ? x : width - x);
    const side = room(wanted) >= Math.min(reach, room(-wanted)) ? wanted : (-wanted as Label['side']);
    const [left, right] = side < 0 ? [x - reach, x + TOKEN_WIDTH / 2] : [x - TOKEN_WIDTH / 2, x + reach];
    const isFree = (row: number): boolean =>
      row >= TOKEN_HEIGHT * 0.7 &&
      row <= height - TOKEN_HEIGHT / 2 &&
      taken.every(
        (box) => box.right <= left || box.left >= right || Math.abs(box.y - row) >= TOKEN_HEIGHT - 0.5,
      );
    const rows = Array.from(
      { length: MOST_ROWS },
      (_, step) => y + TOKEN_HEIGHT * Math.ceil(step / 2) * (-1) ** step,
    );
    const row = rows.find(isFree) ?? y;
    taken.push({ left, right, y: row });
    return { at: [x, row], name, side };
  });
}
