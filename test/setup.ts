import fc from 'fast-check';

// A fixed seed makes every failure repeatable. Set TILTYARD_TEST_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.TILTYARD_TEST_SEED ?? 1) });
