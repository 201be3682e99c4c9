/** What the model says, in the pieces that it is streamed in. */
export interface ModelSpeech {
  chunks: readonly string[];
  asToolArguments?: boolean;
}

export interface Masked {
  masked: string;
  mapping?: Readonly<Record<string, string>> | undefined;
}

export interface Turn {
  session: string;
  lang: string;
  text: string;
  /** Plays the model. Undefined where it has nothing to say. */
  play(masked: Masked): Promise<ModelSpeech | undefined>;
}

/** A way to a system that masks a text, lets the model answer, and restores the answer. */
export interface Route {
  name: string;
  /** Whether the system meets a reply in pieces, and as a tool's arguments. */
  streams: boolean;
  callsTools: boolean;
  start?(): Promise<void>;
  /** What comes back. Undefined where the model said nothing, and null where the system refused to restore it. */
  take(turn: Turn): Promise<string | null | undefined>;
  stop?(): Promise<void> | void;
}
