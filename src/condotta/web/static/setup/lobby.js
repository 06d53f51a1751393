// Opens the seat as soon as the game starts: until then, nothing else moves a seat's revision.
const { base, revision } = document.querySelector(".lobby").dataset;
let stream;

function listen() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(`${base}stream`);
  stream.addEventListener("changed", ({ data }) => data !== revision && location.assign(base));
}

document.addEventListener("visibilitychange", listen);
listen();
