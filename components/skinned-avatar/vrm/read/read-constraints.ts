import type { Skeleton } from '../../model.js';
import type { Constraint } from '../rig/constraints.js';
import { ancestry } from '../rig/space.js';
import type { Field } from './field.js';

const MAX_CONSTRAINTS = 1024;
const MAX_ANCESTORS = 65_536;
const KINDS = ['roll', 'aim', 'rotation'] as const;

/** Each comes after those that it depends on. */
export function readConstraints(nodes: Field, skeleton: Skeleton): Constraint[] {
  const { file } = nodes;
  const waiting = new Map<number, { constraint: Constraint; field: Field }>();
  let ancestors = 0;
  for (const [node, own] of nodes.items.entries()) {
    const holder = own.get('extensions.VRMC_node_constraint.constraint');
    const kind = KINDS.find((kind) => holder.get(kind).present);
    if (!kind) continue;
    const field = holder.get(kind);
    const source = field.get('source').indexIn('nodes');
    if (source === undefined) continue;
    const [, sign, letter] =
      /^(Positive|Negative)?([XYZ])$/.exec(field.get(`${kind}Axis`).text) ?? [];
    if (!letter && kind !== 'rotation') {
      field.warn('has no axis');
      continue;
    }
    const axis = [...'XYZ'].map((each) => (each !== letter ? 0 : sign === 'Negative' ? -1 : 1));
    const above =
      kind === 'aim'
        ? [...new Set([...ancestry(skeleton, node), ...ancestry(skeleton, source)])]
        : [];
    const weight = field.get('weight').number(1, 0, 1);
    waiting.set(node, { field, constraint: { kind, node, source, axis, weight, above } });
    file.limit(waiting.size, MAX_CONSTRAINTS, 'or more node constraints');
    file.limit(
      (ancestors += above.length),
      MAX_ANCESTORS,
      'or more nodes above its aim constraints',
    );
  }

  const ordered: Constraint[] = [];
  const open = new Set<number>();
  const visit = (node: number) => {
    const { constraint, field } = waiting.get(node) ?? {};
    if (!constraint) return;
    waiting.delete(node);
    open.add(node);
    // Aiming needs the source's place, which its own rotation doesn't change.
    const needs = constraint.kind === 'aim' ? constraint.above : [constraint.source];
    if (needs.some((other) => open.has(other))) field?.warn('depends on itself');
    else {
      needs.forEach(visit);
      ordered.push(constraint);
    }
    open.delete(node);
  };
  for (const node of waiting.keys()) visit(node);
  return ordered;
}
