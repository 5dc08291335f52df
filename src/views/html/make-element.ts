import type { Phrase } from '../document.js';

export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

export type Heading = `h${2 | 3 | 4 | 5}`;
type TableTag = 'table' | 'caption' | 'thead' | 'tbody' | 'tr' | 'th' | 'td';
type Tag =
  | Heading
  | TableTag
  | 'section'
  | 'details'
  | 'summary'
  | 'div'
  | 'p'
  | 'pre'
  | 'ul'
  | 'li'
  | 'span'
  | 'code'
  | 'b'
  | 'i'
  | 'figure'
  | 'figcaption'
  | 'small';

export type Child<E> = E | string | false | null | undefined | readonly Child<E>[];

/** Makes an element whose strings stay text: as markup for a report, or as a node of the live page. */
export type MakeElement<E> = (tag: Tag, attributes: Attributes, ...children: Child<E>[]) => E;

const SPAN_TAGS = { code: 'code', strong: 'b', small: 'small' } as const;

/** `marked` may mark up each run of text further. */
export const inline = <E>(
  phrase: Phrase,
  h: MakeElement<E>,
  marked = (text: string): Child<E> => text,
): Child<E> =>
  [phrase]
    .flat()
    .map((each) =>
      typeof each === 'string'
        ? marked(each)
        : each.style
          ? h(SPAN_TAGS[each.style], {}, marked(each.text))
          : marked(each.text),
    );
