import { isObject } from '../../../../core/input/json.ts';
import { quote } from '../../../../core/text/printable.ts';
import { DetectorFault } from '../../answers/detector.ts';
import type { Service } from '../service.ts';
import { HttpClient, readAddress } from './client.ts';

/** A service that speaks pagida's own questions and answers. */
export function urlService(address: string): Service {
  const [client, url] = [new HttpClient(), readAddress(address, '--url')];
  return {
    async ask(input) {
      const answer = await client.postForJson({ url, headers: {}, body: input }, input.text);
      const { id = input.id, error } = isObject(answer) ? answer : {};
      if (error) throw new DetectorFault(`it answered with an error: ${quote(JSON.stringify(error), 300)}`);
      if (id !== input.id)
        throw new DetectorFault(`it was asked about ${input.id}, and answered for another id`);
      return answer;
    },
    stop: () => client.stop(),
  };
}
