// Holds this GPU to the reference renderer.

const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const letBrowserWork = () => new Promise((resume) => setTimeout(resume));

// Draws an effect at all its trials. Returns how many there are, at how many the
// exact form is wrong, and the most levels that the float form is from it.
async function check(effect, gpu) {
  const tally = { trials: effect.Trials.length, wrong: 0, floatOff: 0 };
  for (const trial of effect.Trials) {
    await letBrowserWork();
    const inputs = inputsAt(effect, trial.Stops), exact = gpu.drawTrusted(effect, effect.Exact, inputs);
    if (checksum(exact) !== trial.Checksum) tally.wrong++;
    if (effect.FloatDiffers) continue;
    tally.floatOff = Math.max(tally.floatOff, compare(gpu.drawTrusted(effect, effect.Float, inputs), exact).worst);
  }
  return tally;
}

function badge(effect, { trials, wrong, floatOff }) {
  if (wrong) return `✗ other bytes at ${wrong} of ${count(trials, "setting")}`;
  const float = floatOff ? `off by up to ${count(floatOff, "level")}` : "exact too";
  return `✓ exact at ${count(trials, "setting")}` + (effect.FloatDiffers ? "" : ` · float form ${float}`);
}
