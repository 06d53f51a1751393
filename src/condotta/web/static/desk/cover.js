// Bots, standing orders and other phones may move the game on while the cover is shown.
const cover = document.querySelector(".cover");
const stream = new EventSource(cover.dataset.stream);

stream.addEventListener("changed", ({ data }) => {
  if (Number(data) > Number(cover.dataset.revision)) location.reload();
});
// A reload would cancel the tap that takes the seat.
cover.addEventListener("submit", () => stream.close());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
