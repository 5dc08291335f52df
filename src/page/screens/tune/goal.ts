import { amountIn, NOT_A_PERCENTAGE } from '../../ui/typed-amount.js';
import type { Aim } from '../../worker/menus/goals.js';

/** What the user has said of the goal. */
export interface Wish {
  readonly figure?: string;
  readonly target?: string;
  readonly within?: string;
}

interface Goal {
  readonly asked: { readonly goal: string | undefined; readonly tolerance: string | undefined };
  /** The text of its box, if the goal has one. */
  readonly target: string | undefined;
  readonly isRate: boolean;
  readonly wrong: Pick<Wish, 'target' | 'within'>;
}

export function goalOf(aim: Aim | undefined, { target: typed, within = '' }: Wish): Goal {
  const isRate = aim?.target?.isRate ?? true;
  const target = aim?.target && (typed ?? String(aim.target.usual));
  const [wanted, margin] = [target ?? '', within].map((text) => amountIn(text, isRate));
  const unit = isRate ? '%' : '';
  return {
    asked: {
      goal: target === undefined ? aim?.figure : `${aim?.figure}=${wanted}${unit}`,
      tolerance: margin === undefined ? undefined : `${margin}${unit}`,
    },
    target,
    isRate,
    wrong: {
      ...(target !== undefined &&
        wanted === undefined && { target: isRate ? NOT_A_PERCENTAGE : 'Give a number of 0 or more.' }),
      ...(within.trim() !== '' &&
        !margin && { within: `Give a number above 0${isRate ? ', up to 100' : ''}.` }),
    },
  };
}
