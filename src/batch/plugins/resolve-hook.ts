import type { ResolveHook } from 'node:module';

/** Lets a plugin anywhere on disk import this package: the copy that is running it, unless it has its own. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (specifier !== 'tiltyard') throw error;
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
};
