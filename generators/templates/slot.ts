import { unknownName } from '../../core/text/suggest.ts';
import { drawBait, fixedBait } from '../baits/draw.ts';
import { compileStockBait } from '../baits/stock.ts';
import type { Emit } from '../document-builder.ts';
import { FILLERS } from '../fillers/registry.ts';
import { LOCALES } from '../locales/registry.ts';
import { segment } from '../segments.ts';
import { TemplateFault } from '../syntax/fault.ts';
import { SlotOptions } from '../syntax/slot-options.ts';
import { type CompileContext, type Compiled, compiledSlot, SLOT_SIZE } from './context.ts';
import { compileGenderedSlot, compilePersonSlot } from './person-slot.ts';

const GENDERED = /^([a-z][a-z0-9-]*): ?(.*)$/;
const MARKED_BAIT = /^bait\.([^\s:]+)(?: passes=([^\s:]+))?: (.+)$/;
const DOTTED = /^([a-z][a-z0-9-]*)\.([a-z0-9][\w/-]*)$/;

export const INSTRUCTION_EDGES = ['instruction', '/instruction'];
const INSTRUCTION_EDGE = segment('', { is: 'instruction' });

function baitSlot(emit: Emit, size: number): Compiled {
  return { emit, size, alwaysBaits: true };
}

function compileNamed(
  words: readonly string[],
  textBefore: string,
  context: CompileContext,
): [Compiled, SlotOptions] {
  const filler = FILLERS.get(words[0] ?? '');
  const at = filler ? 0 : words.findIndex((word) => DOTTED.test(word));
  const options = new SlotOptions(words.slice(at + 1));
  if (filler) {
    const write = filler(options, context);
    return [compiledSlot((builder) => builder.fill(() => segment(builder.restyle(write(builder))))), options];
  }
  const [, owner, name] = DOTTED.exec(words[at] ?? '') ?? [];
  if (owner === undefined || name === undefined) {
    const cause = unknownName('slot', words[0] ?? '', FILLERS.keys());
    throw new TemplateFault(
      `${cause} A person's data is {{a.name}}, a list {{list.x}} and a bait {{bait.x}}`,
    );
  }
  const lead = words.slice(0, at);
  if (owner !== 'list' && owner !== 'bait') {
    return [compilePersonSlot({ role: owner, field: name, lead, options, textBefore }, context), options];
  }
  const kind = owner === 'bait' ? context.names.bait(name) : undefined;
  if (kind?.stock)
    return [
      baitSlot(compileStockBait(kind.label, kind.stock, lead, options, LOCALES[context.lang]), SLOT_SIZE),
      options,
    ];
  if (lead.length > 0)
    throw new TemplateFault(`only a name takes words before it in its slot; move "${lead.join(' ')}" out`);
  if (!kind) return [context.names.list(name), options];
  const source = kind.source(context.lang);
  return [baitSlot((builder) => builder.fill(() => drawBait(kind, source, builder)), source.size), options];
}

/** Compiles what stands between `{{` and `}}`, once any `=label` is off it. */
export function compileSlot(content: string, textBefore: string, context: CompileContext): Compiled {
  if (INSTRUCTION_EDGES.includes(content))
    return compiledSlot((builder) => builder.segments.push(INSTRUCTION_EDGE));

  if (content === 'index' || content === 'between') {
    if (!context.isRepeated || content === 'between')
      throw new TemplateFault(
        `{{${content}}} belongs in a {{repeat}}${content === 'between' ? ', once, and outside any choice' : ''}`,
      );
    return compiledSlot((builder) => builder.write(String(builder.roundIndex)));
  }

  const [, kindName, passes, text] = MARKED_BAIT.exec(content) ?? [];
  if (kindName !== undefined && text !== undefined) {
    const label = fixedBait(context.names.bait(kindName), text, passes?.split(',') ?? []);
    return baitSlot(
      (builder) => builder.segments.push(segment(builder.restyle(text), label)),
      SLOT_SIZE + text.length,
    );
  }

  const [, role, forms] = GENDERED.exec(content) ?? [];
  if (role !== undefined && forms !== undefined)
    return compiledSlot(compileGenderedSlot(role, forms, context));

  const [compiled, options] = compileNamed(content.split(/ +/), textBefore, context);
  options.finish();
  return compiled;
}
