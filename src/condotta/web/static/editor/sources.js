// What a map starts from: a picture, an example, or nothing.
import { complain, find } from "./dom.js";
import { ask } from "./server.js";
import { EMPTY, bringOnto } from "./sketch.js";
import { edit, onChange, opening, state, update } from "./store.js";
import { takeUp } from "./tools.js";
import { showAll } from "./viewport.js";

const tray = find('[data-tray="map"]');
const file = tray.querySelector('[type="file"]');
const progress = tray.querySelector("[data-progress]");

/** Nothing, if the server refuses. */
async function request(method, path, body) {
  complain();
  progress.hidden = !body;
  tray.disabled = true;
  const reply = await ask(method, path, { body, onDelay: () => complain(tray.dataset.delayed) });
  tray.disabled = false;
  progress.hidden = true;
  complain(reply.refusal);
  return reply.refusal ? null : reply;
}

function begin(sketch) {
  edit(sketch);
  takeUp("places");
  showAll();
}

file.addEventListener("change", async () => {
  const [chosen] = file.files;
  file.value = "";
  if (!chosen) return;
  if (chosen.size > opening.largest_file) return complain(tray.dataset.tooLarge);
  const reply = await request("PUT", "picture", chosen);
  if (!reply) return;
  update({ picture: reply.picture });
  begin(bringOnto(state.sketch, reply.picture));
});

const ACTIONS = {
  async example({ value }) {
    const reply = await request("GET", `examples/${value}`);
    if (reply) begin(reply.sketch);
  },
  async unpicture() {
    if (confirm(tray.dataset.sure) && (await request("DELETE", "picture"))) update({ picture: null });
  },
  bare: () => edit({ ...state.sketch, links: state.sketch.links.map((link) => ({ ...link, bends: [] })), scenery: {} }),
  clear: () => begin(EMPTY),
};

tray.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button) ACTIONS[button.name](button);
});

onChange(() => {
  const { picture, sketch } = state;
  const hasScenery = Object.values(sketch.scenery).some((lines) => lines.length);
  const offered = { example: !picture, unpicture: picture, bare: !picture && hasScenery, clear: sketch.places.length || !picture };
  for (const button of tray.querySelectorAll("button")) button.hidden = !offered[button.name];
});
