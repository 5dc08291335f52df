import type { ComponentType } from 'preact';

/** One tab of a pane. */
export interface Screen {
  readonly id: string;
  readonly label: string;
  /** Its heading, which says what it is for. */
  readonly title: string;
  readonly load: () => Promise<{ readonly default: ComponentType }>;
}
