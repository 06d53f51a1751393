// What a map starts from: a picture, an example, or nothing.
import { showError, find, whenChanged } from "./dom.js";
import { ask } from "./server.js";
import { EMPTY, bringOnto } from "./layout.js";
import { onChange, initial, replace, state, update } from "./store.js";
import { chooseTool } from "./tools.js";
import { showAll } from "./viewport.js";

const tray = find('[data-tray="map"]');
const file = tray.querySelector('[type="file"]');
const progress = tray.querySelector("[data-progress]");

/** Nothing, if the server refuses. */
async function request(method, path, body) {
  showError();
  progress.hidden = !body;
  tray.disabled = true;
  const reply = await ask(method, path, { body, onDelay: () => showError(tray.dataset.delayed) });
  tray.disabled = false;
  progress.hidden = true;
  if (reply.earlier_pictures) update({ picture: reply.picture, earlierPictures: reply.earlier_pictures });
  showError(reply.refusal);
  return reply.refusal ? null : reply;
}

/** Refused if another window has changed the picture. */
const changePicture = (method, path, body) => request(method, `${path}?seen=${state.picture?.version ?? ""}`, body);

function begin(layout) {
  replace(layout);
  chooseTool("places");
  showAll();
}

file.addEventListener("change", async () => {
  const [chosen] = file.files;
  file.value = "";
  if (!chosen) return;
  if (chosen.size > initial.largest_file) return showError(tray.dataset.tooLarge);
  const reply = await changePicture("PUT", "picture", chosen);
  if (reply) begin(bringOnto(state.layout, reply.picture));
});

const ACTIONS = {
  async example({ value }) {
    const reply = await request("GET", `examples/${value}`);
    if (reply) begin(reply.layout);
  },
  unpicture: () => confirm(tray.dataset.sure) && changePicture("DELETE", "picture"),
  async earlier({ value }) {
    if (await changePicture("PUT", `pictures/${value}`)) showAll();
  },
  bare: () => replace({ ...state.layout, links: state.layout.links.map((link) => ({ ...link, bends: [] })), scenery: {} }),
  clear: () => begin(EMPTY),
};

tray.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button) ACTIONS[button.name](button);
});

onChange(whenChanged(() => [state.earlierPictures], () => {
  for (const old of tray.querySelectorAll('[name="earlier"]')) old.remove();
  for (const { id, label } of state.earlierPictures) {
    const offer = { type: "button", name: "earlier", value: id, textContent: label };
    tray.append(Object.assign(document.createElement("button"), offer));
  }
}));

onChange(() => {
  const { picture, layout } = state;
  const hasScenery = Object.values(layout.scenery).some((lines) => lines.length);
  const offered = { earlier: true, example: !picture, unpicture: picture, bare: !picture && hasScenery, clear: layout.places.length || !picture };
  for (const button of tray.querySelectorAll("button")) button.hidden = !offered[button.name];
});
