// What both sides do before the first move, and so outside the counted time.
const MATCHES_AT_ONCE = 8;

// Resolves to what `open(plan, number)` makes of each plan, in order.
exports.openAll = async (plans, open) => {
  const matches = [];
  const queue = plans.entries();
  const work = async () => {
    for (const [number, plan] of queue) matches[number] = await open(plan, number);
  };
  await Promise.all(Array.from({ length: MATCHES_AT_ONCE }, work));
  return matches;
};
