// Chris Doty-Humphrey's sfc32.
let [s0, s1, s2, count] = [0x9e3779b9 | 0, 0x243f6a88, 0xb7e15162 | 0, 1];
const roll = (sides) => {
  const word = (((s0 + s1) | 0) + count) | 0;
  count = (count + 1) | 0;
  s0 = s1 ^ (s1 >>> 9);
  s1 = (s2 + (s2 << 3)) | 0;
  s2 = (((s2 << 21) | (s2 >>> 11)) + word) | 0;
  return Math.floor((word >>> 0) * 2 ** -32 * sides) + 1;
};
const explosion = () => {
  let extra = 0;
  for (let face = 6; face === 6; extra += face) face = roll(6);
  return extra;
};
const redBlow = () => {
  const attack = roll(20);
  if (attack < 14) return 0;
  const face = roll(6);
  return attack === 20 && face === 6 ? face + explosion() : face;
};
const blueBlow = () => {
  const attack = roll(20);
  if (attack < 12) return 0;
  const face = Math.max(roll(6), roll(6));
  const damage = attack === 20 && face === 6 ? face + explosion() : face;
  const soak = roll(6);
  return soak === 1 && face === 6 ? damage : Math.max(damage - soak, 0);
};

/** The shield duel as fast as it can reasonably go: rules hard-coded, state mutable, dice streamed, no events. */
export function floorDuels(combats) {
  let redWins = 0;
  for (let combat = 0; combat < combats; combat++) {
    let red = 6;
    let blue = 6;
    do {
      const lead = roll(6) - roll(6);
      if (lead >= 0) blue -= redBlow();
      if (lead <= 0 || blue > 0) red -= blueBlow();
      if (lead < 0 && red > 0) blue -= redBlow();
    } while (red > 0 && blue > 0);
    if (red > 0) redWins++;
  }
  return redWins;
}
