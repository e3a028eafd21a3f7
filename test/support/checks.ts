/** Whatever lands here fails the test that is running. */
export const violations = [];

const cleanUps = [];

/** Runs after the current test, the latest first. */
export function afterTest(cleanUp) {
  cleanUps.push(cleanUp);
}

export async function runCleanUps() {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
}
