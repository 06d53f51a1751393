// The replay. A plain script, since a page that is opened from a disk may load no module.
(() => {
  const DWELL_MS = 2200;
  const controls = document.querySelector(".replay-controls");
  const slider = controls.elements.stop;
  const playing = controls.querySelector("[data-play]");
  const last = Number(slider.max);
  const loaded = new Map();
  const cursor = addCursor();
  let shown = slider.valueAsNumber;
  let following = null;
  let timer;

  /** An exported page carries its stops. A served one fetches each once, when it is wanted. */
  async function load(number) {
    if (!loaded.has(number)) {
      loaded.set(number, document.getElementById(`stop-${number}`) ?? (await fetchStop(number)));
    }
    return loaded.get(number).content.cloneNode(true);
  }

  async function fetchStop(number) {
    const reply = await fetch(controls.dataset.stops + number);
    if (!reply.ok) throw new Error(reply.statusText);
    return Object.assign(document.createElement("template"), { innerHTML: await reply.text() });
  }

  /** One request at a time, so that a drag across the whole game asks for only a few stops. */
  async function catchUp() {
    while (shown !== slider.valueAsNumber) {
      const wanted = slider.valueAsNumber;
      const stop = await load(wanted).catch(() => null);
      document.querySelector("[data-error]").hidden = stop !== null;
      if (stop) {
        show(stop);
        shown = wanted;
      } else {
        slider.value = shown;
        pause();
      }
      mark();
    }
  }

  function show(stop) {
    for (const part of stop.querySelectorAll("[data-changing]")) {
      document.querySelector(`.replay [data-changing="${part.dataset.changing}"]`)?.replaceWith(part);
    }
    document.querySelector(".scene").scrollTop = 0;
  }

  function mark() {
    const title = document.querySelector(".scene h2").textContent;
    slider.setAttribute("aria-valuetext", `${title} (${shown + 1}/${last + 1})`);
    cursor?.(shown / last);
  }

  function go(number) {
    slider.value = number;
    following ??= catchUp().finally(() => (following = null));
    return following;
  }

  async function playFrom(number) {
    await go(number);
    clearTimeout(timer);
    if (shown === last) pause();
    else if (isPlaying()) timer = setTimeout(() => playFrom(shown + 1), DWELL_MS);
  }

  function isPlaying() {
    return playing.getAttribute("aria-pressed") === "true";
  }

  function pause() {
    clearTimeout(timer);
    playing.setAttribute("aria-pressed", "false");
  }

  function toggle() {
    if (isPlaying()) return pause();
    playing.setAttribute("aria-pressed", "true");
    playFrom(shown === last ? 0 : shown + 1);
  }

  function stopAt(number) {
    pause();
    go(number);
  }

  /** A line on the chart of the scores. Returns what moves it, by a share of the whole game. */
  function addCursor() {
    const level = document.querySelector(".graph .level");
    if (!level) return null;
    const { x, y, width } = level.getBBox();
    const line = level.cloneNode();
    line.setAttribute("class", "cursor");
    level.before(line);
    return (share) => line.setAttribute("d", `M${x + share * width} 4V${y}`);
  }

  playing.addEventListener("click", toggle);
  slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
  slider.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    toggle();
  });
  for (const button of controls.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => stopAt(slider.valueAsNumber + Number(button.dataset.step)));
  }
  for (const link of document.querySelectorAll("[data-stop]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      stopAt(Number(link.dataset.stop));
      document.querySelector(".replay").scrollIntoView();
      slider.focus({ preventScroll: true });
    });
  }
  mark();
})();
