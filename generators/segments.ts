import type { Bait, Role } from '../core/document.ts';

/** A stretch of a name or an address. What joins the stretches has no role. */
export interface Piece {
  text: string;
  role: Role | null;
}

export interface SpanLabel {
  is: 'span';
  type: string;
  person: string;
  tags: readonly string[];
}

export interface BaitLabel extends Omit<Bait, 'start' | 'end' | 'text'> {
  is: 'bait';
}

/** Where the user's own request opens or closes. Such a segment has no text. */
export interface InstructionEdge {
  is: 'instruction';
}

export type Label = SpanLabel | BaitLabel | InstructionEdge;

/** A document is a row of segments. Offsets are counted only when they are joined, so they cannot drift. */
export interface Segment {
  text: string;
  label: Label | null;
  /** The same text in stretches, where it has parts. */
  pieces: readonly Piece[] | null;
}

export function segment(text: string, label: Label | null = null, pieces: Segment['pieces'] = null): Segment {
  return { text, label, pieces };
}

export function piece(text: string, role: Role | null = null): Piece {
  return { text, role };
}

export function joinTexts(stretches: readonly { text: string }[]): string {
  let text = '';
  for (const stretch of stretches) text += stretch.text;
  return text;
}

export function mapPieces(pieces: readonly Piece[], change: (text: string) => string): Piece[] {
  // Not `map`: its arrays change kind once V8 optimises it, and all that reads them is then compiled again.
  const changed: Piece[] = [];
  for (const { text, role } of pieces) changed.push(piece(change(text), role));
  return changed;
}
