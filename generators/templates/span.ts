import type { Person } from '../people/person.ts';
import { segment } from '../segments.ts';
import type { Value } from '../values/field.ts';

export function addSpan(person: Person, type: string, { text, tags, pieces }: Value): void {
  person.scene.segments.push(segment(text, { is: 'span', type, person: person.id, tags }, pieces));
}
