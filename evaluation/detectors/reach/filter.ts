import type { Program } from '../answers/detector.ts';
import type { ProcessGroup } from './process-group.ts';
import { faultOfEnding, startProgram, withErrorTail } from './program.ts';
import type { Service } from './service.ts';
import { bytesOf } from './service.ts';

/** A program that reads one text and prints it masked. It is started anew for each document. */
export function filterService(program: Program): Service {
  const running = new Set<ProcessGroup>();
  return {
    async ask({ text }) {
      const group = startProgram(program);
      running.add(group);
      try {
        group.child.stdin.end(text);
        const [output, ending] = await Promise.all([bytesOf(group.child.stdout), group.ended]);
        if (ending.code !== 0) throw faultOfEnding(ending, program);
        return { masked: output.toString() };
      } catch (error) {
        throw withErrorTail(error, group);
      } finally {
        await group.stop();
        running.delete(group);
      }
    },
    async stop() {
      await Promise.all([...running].map((group) => group.stop()));
    },
  };
}
