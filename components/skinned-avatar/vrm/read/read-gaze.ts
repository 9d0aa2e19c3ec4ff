import type { Gaze, RangeMap } from '../rig/gaze.js';
import type { Field } from './field.js';

export function readGaze(lookAt: Field): Gaze {
  const byExpression = lookAt.get('type').text === 'expression';
  const range = (name: string): RangeMap => {
    const most = lookAt.get(`rangeMap${name}.inputMaxValue`).number(90, 0.01);
    const scale = lookAt.get(`rangeMap${name}.outputScale`).number(byExpression ? 1 : 10);
    return (degrees) => Math.min(Math.max(degrees / most, 0), 1) * scale;
  };
  return {
    byExpression,
    origin: lookAt.get('offsetFromHeadBone').vector(0, 0.06, 0),
    inner: range('HorizontalInner'),
    outer: range('HorizontalOuter'),
    down: range('VerticalDown'),
    up: range('VerticalUp'),
  };
}
