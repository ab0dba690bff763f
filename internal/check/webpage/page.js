// Starts the page: first the sources, then the pictures, and last the check.

const byId = (id) => document.getElementById(id);

function announce(verdict, headline, detail) {
  byId("check").dataset.verdict = verdict;
  byId("verdict").textContent = headline;
  byId("detail").textContent = detail;
}

async function checkAll(effects, sections) {
  let trials = 0, wrong = 0;
  const failed = [];
  for (const [i, section] of sections.entries()) {
    byId("detail").textContent = `Trying ${effects[i].Name}.`;
    const tally = await section.check();
    if (!tally) failed.push(effects[i].Name);
    trials += tally?.trials ?? 0;
    wrong += tally?.wrong ?? 0;
  }
  const detail = `Pictures that differ from those of glview's reference renderer: ${wrong} of ${trials}.`;
  if (failed.length) announce("failed", `This GPU could not run ${failed.join(", ")}`, detail);
  else if (wrong) announce("differs", "This GPU gives other bytes", `${detail} A browser's protection against fingerprinting can also cause that.`);
  else announce("exact", "This GPU gives the same bytes", detail);
}

const data = JSON.parse(byId("data").textContent);
const sections = data.Effects.map((effect) => new Section(effect));
for (const section of document.querySelectorAll("section.vertex")) new Editor(section);
try {
  const pictures = await Promise.all(data.Pictures.map(unpack));
  sections.forEach((section, i) => section.showUsual(pictures[data.Effects[i].Usual]));
  const gpu = new GPU(pictures);
  gpu.connect();
  byId("device").textContent = gpu.name;
  for (const section of sections) {
    await letBrowserWork();
    section.start(gpu);
  }
  await checkAll(data.Effects, sections);
} catch (error) {
  announce("failed", "The shaders cannot run here", `${error.message} You can still read and copy them, beside the reference's pictures.`);
}
