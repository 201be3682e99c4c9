// The one way in that a caller's options name.

import { z } from 'zod';
import { InputError } from '../../../core/errors.ts';
import { isObject } from '../../../core/input/json.ts';
import type { ShapeOf } from '../../../core/input/options.ts';
import { oneOfNames, pathSchema } from '../../../core/input/options.ts';
import type { Detector } from '../answers/detector.ts';
import { filterService } from './filter.ts';
import { GATEWAY_OPTIONS, type GatewayChoice, nameOfGateway } from './gateway/gateway.ts';
import { gatewayService } from './gateway/gateway-service.ts';
import { PLACES, type PlaceInRequest } from './gateway/model-api.ts';
import { ConnectorService } from './http/connector-service.ts';
import { urlService } from './http/url-service.ts';
import {
  type ChosenDetector,
  checkOptions,
  chooseDetector,
  commandSchema,
  DETECTOR_OPTIONS,
  type DetectorChoice,
  nameOfCommand,
} from './registry.ts';

export interface WayIn extends Omit<DetectorChoice, 'detector'>, GatewayChoice {
  /** A name, a command or a function. Where it is given, `url`, `connector` and `gateway` are not read. */
  detector?: Detector | undefined;
  /** The command, or `true` for the one in `detector`, reads one text and prints it masked. */
  filter?: boolean | readonly string[] | undefined;
  /** A service that takes `{ id, lang, text }` and gives an answer. */
  url?: string | undefined;
  /** A connector's file, or one of `presidio`, `azure` and `google`. */
  connector?: string | undefined;
  /** Where the text stands in a gateway's request. Default: `user`. */
  place?: PlaceInRequest | undefined;
}

export const WAY_IN_OPTIONS = {
  ...DETECTOR_OPTIONS,
  ...GATEWAY_OPTIONS,
  detector: DETECTOR_OPTIONS.detector.optional(),
  filter: z.union([z.boolean(), commandSchema], 'give a program and its arguments in a list').optional(),
  url: z.string('give an address').optional(),
  connector: pathSchema("name a connector's file").optional(),
  place: oneOfNames('place', PLACES).optional(),
} satisfies ShapeOf<WayIn>;

const ONE_WAY =
  'detector: give a name, a function, or a program and its arguments in a list; or else one of "url", "connector" and "gateway"';

/** Beside `detector`, these may be a caller's own keys, since the options may hold any. */
export function withoutOwnKeys<Options>(options: Options): Options {
  if (!isObject(options) || options.detector === undefined) return options;

  const { url, connector, gateway, upstreamPort, api, model, place, filter, concurrency, ...rest } = options;
  return {
    ...rest,
    filter: filter === true && Array.isArray(rest.detector),
    concurrency: Number.isInteger(concurrency) ? concurrency : undefined,
  } as Options;
}

export function chooseWayIn(way: WayIn): ChosenDetector {
  const { detector, filter, url, connector, gateway, api = 'openai', place = 'user' } = way;
  const command = Array.isArray(filter) ? filter : filter ? (detector as string[] | undefined) : undefined;
  if ([command ?? detector, url, connector, gateway].filter((each) => each !== undefined).length !== 1)
    throw new InputError(ONE_WAY);
  if (detector !== undefined && !command) return chooseDetector({ ...way, detector });
  checkOptions(Object.keys(way.options ?? {}));
  if (command) return { target: filterService({ command }), known: { name: nameOfCommand(command) } };
  if (url !== undefined) return { target: urlService(url), known: { name: 'service' } };
  if (connector !== undefined) {
    const target = new ConnectorService(connector);
    const { name, version, answer, file } = target.connector;
    return { target, known: { name, version, offsets: answer.offsets }, files: [file] };
  }
  return {
    target: gatewayService(way, place),
    known: { name: nameOfGateway(way), level: place, meta: { api, place } },
  };
}
