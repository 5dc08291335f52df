/**
 * Where a rising curve, known at whole numbers, passes zero, by a straight line between the two either side.
 * The search spreads out from `start`. It gives an infinity if the curve has not crossed within `limit` of 0.
 */
export async function crossing(
  curve: (at: number) => Promise<number>,
  start: number,
  limit: number,
): Promise<number> {
  let near = Math.max(-limit, Math.min(limit, start));
  const first = await curve(near);
  if (first === 0) return near;
  const direction = first < 0 ? 1 : -1;
  const reached = async (at: number): Promise<boolean> => (await curve(at)) * direction >= 0;
  let far = near + direction;
  for (let stride = 2; Math.abs(far) > limit || !(await reached(far)); stride *= 2) {
    if (far * direction >= limit) return direction * Infinity;
    near = far;
    far = direction * Math.min(limit, far * direction + stride);
  }
  while (Math.abs(far - near) > 1) {
    const middle = Math.floor((near + far) / 2);
    if (await reached(middle)) far = middle;
    else near = middle;
  }
  const [short, over] = [await curve(near), await curve(far)];
  return near + (direction * short) / (short - over);
}
