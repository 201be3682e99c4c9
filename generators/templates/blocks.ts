import { unknownName } from '../../core/text/suggest.ts';
import { NEUTRAL_KINDS, neutralZone } from '../baits/neutral.ts';
import type { DocumentBuilder, Emit } from '../document-builder.ts';
import type { Segment } from '../segments.ts';
import { segment } from '../segments.ts';
import { TemplateFault } from '../syntax/fault.ts';
import type { Node } from '../syntax/parse.ts';
import { SlotOptions } from '../syntax/slot-options.ts';
import type { CompileContext, Compiled } from './context.ts';

const MOST_ROUNDS = 1000;

type CompileBody = (nodes: readonly Node[], context: CompileContext) => Compiled;

function splitAtBetween(nodes: readonly Node[]): [body: readonly Node[], between: readonly Node[]] {
  const at = nodes.findIndex((node) => node.is === 'slot' && node.content === 'between');
  return at < 0 ? [nodes, []] : [nodes.slice(0, at), nodes.slice(at + 1)];
}

/** `{{repeat 3-9 member}}…{{between}}, {{/repeat}}`: each round has new people in the roles that are named. */
function compileRepeat(
  words: readonly string[],
  nodes: readonly Node[],
  context: CompileContext,
  compileBody: CompileBody,
): Compiled {
  const [least, most] = new SlotOptions(words.slice(0, 1)).range(MOST_ROUNDS);
  if (least === 0) throw new TemplateFault('a repeat has one round or more; for none, put it in a choice');
  const roles = words.slice(1);
  const inside: CompileContext = { ...context, isRepeated: true };
  const [body, between] = splitAtBetween(nodes).map((row) => compileBody(row, inside)) as [
    Compiled,
    Compiled,
  ];
  const known = typeof context.people === 'string' ? [] : [...context.people.roles.keys()];
  const unused = roles.find((role) => !known.includes(role));
  if (unused !== undefined) throw new TemplateFault(unknownName('person', unused, known));
  const emit: Emit = (builder) => {
    const rounds = builder.random.between(least, most);
    for (let index = 1; index <= rounds; index++) {
      builder.inRound({ index, roles }, body.emit);
      if (index < rounds) between.emit(builder);
    }
  };
  return { emit, size: most * (body.size + between.size), alwaysBaits: body.alwaysBaits };
}

/** `{{neutral reference}}…{{/neutral}}`: all that it holds, values and baits too, becomes one neutral zone. */
function compileNeutral(
  words: readonly string[],
  nodes: readonly Node[],
  context: CompileContext,
  compileBody: CompileBody,
): Compiled {
  if (context.insideBait) throw new TemplateFault('a pattern cannot hold a neutral zone');
  const options = new SlotOptions(words);
  const kind = options.oneOf(NEUTRAL_KINDS) ?? 'other';
  options.finish();
  const { emit, size } = compileBody(nodes, { ...context, insideZone: true, isReused: true });
  const draw = (builder: DocumentBuilder): Segment => {
    const text = builder.textOf(emit);
    return text === '' ? segment('') : neutralZone(kind, text);
  };
  return { emit: (builder) => builder.fill(draw), size, alwaysBaits: false };
}

/** Compiles a block from its opening slot, once any `=label` is off it, and what stands inside. */
export function compileBlock(
  opening: string,
  nodes: readonly Node[],
  context: CompileContext,
  compileBody: CompileBody,
): Compiled {
  const [name, ...words] = opening.split(/ +/);
  return (name === 'repeat' ? compileRepeat : compileNeutral)(words, nodes, context, compileBody);
}
