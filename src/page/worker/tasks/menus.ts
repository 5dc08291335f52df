import type * as menus from '../menus/index.js';

type Menus = typeof menus;

const whenAsked =
  <Name extends keyof Menus>(name: Name) =>
  async (input: Parameters<Menus[Name]>[0]): Promise<ReturnType<Menus[Name]>> =>
    (await import('../menus/index.js'))[name](input as never) as ReturnType<Menus[Name]>;

export const balanceMenu = whenAsked('balanceMenu');
export const differences = whenAsked('differences');
export const settingNames = whenAsked('settingNames');
export const settingsMenu = whenAsked('settingsMenu');
export const soundValues = whenAsked('soundValues');
export const withSetting = whenAsked('withSetting');
