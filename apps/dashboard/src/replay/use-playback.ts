import type { Replay } from '@quintain/contracts';
import { useCallback, useEffect, useState } from 'react';
import { useChoices } from '../ui/address';
import type { Moment } from './scene';

const SHARE_DELAY_MILLISECONDS = 250;

export interface Playback extends Moment {
  readonly isPlaying: boolean;
  readonly toggle: () => void;
  readonly seek: (time: number) => void;
  /** Stops just after an event, by its number from 1. */
  readonly goTo: (happened: number) => void;
}

function momentAt({ events, duration }: Replay, time: number): Moment {
  if (time >= duration) return { time: duration, happened: events.length };
  const within = Math.max(0, time);
  return { time: within, happened: events.findLastIndex((event) => event.time <= within) + 1 };
}

/** Moves through a fight. Whenever it stands still, its moment is in the address: an `event`, or else a `time`. */
export function usePlayback(replay: Replay, speed: number): Playback {
  const { events, duration } = replay;
  const [choices, choose] = useChoices();
  const [{ time, happened }, setMoment] = useState(() => {
    const number = Number(choices.get('event'));
    const event = events[number - 1];
    return event
      ? { time: event.time, happened: number }
      : momentAt(replay, Number(choices.get('time')) || 0);
  });
  const [playing, setPlaying] = useState(false);
  const isPlaying = playing && time < duration;

  useEffect(() => {
    if (!isPlaying) return;
    const since = performance.now();
    let frame = requestAnimationFrame(function advance() {
      setMoment(momentAt(replay, time + ((performance.now() - since) / 1_000) * speed));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
    // The time moves by this effect, and must not restart it.
  }, [isPlaying, speed]);

  useEffect(() => {
    if (isPlaying) return;
    const event = happened === momentAt(replay, time).happened ? null : happened;
    const timer = setTimeout(() => choose({ time: time || null, event }), SHARE_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isPlaying, time, happened]);

  const stopAt = useCallback((moment: Moment): void => {
    setPlaying(false);
    setMoment(moment);
  }, []);
  return {
    time,
    happened,
    isPlaying,
    seek: (to) => stopAt(momentAt(replay, Number(to.toFixed(3)))),
    goTo: useCallback(
      (number) => stopAt({ time: events[number - 1]!.time, happened: number }),
      [events, stopAt],
    ),
    toggle() {
      if (time >= duration) setMoment(momentAt(replay, 0));
      setPlaying(!isPlaying);
    },
  };
}
