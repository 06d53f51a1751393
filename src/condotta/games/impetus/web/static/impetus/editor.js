// What the map editor does for this game: giving cities to realms.
import { find, whenChanged } from "../editor/dom.js";
import { changePlace } from "../editor/layout.js";
import { edit, editor, game, onChange, selectedPlace, state } from "../editor/store.js";

const rankSelect = find('[name="rank"]');

/** A realm has one capital and the map one centre, so the city that was it steps down. */
function give(id, rank, holder = null) {
  const { layout } = state;
  const rival = rank !== "province" && layout.places.find((city) => rank && city.rank === rank && city.holder === holder);
  const cleared = rival ? changePlace(layout, rival.id, { rank: holder ? "province" : null }) : layout;
  edit(changePlace(cleared, id, { rank, holder }));
}

game.emblem = (city) => (["capital", "centre"].includes(city.rank) ? city.rank : "place");

// A realm's first city is its capital. A second tap takes a city back.
game.taps.realms = (city) => {
  const holder = find('[name="holder"]:checked').value || null;
  const hasCapital = state.layout.places.some((each) => each.holder === holder && each.rank === "capital");
  if (city.rank && city.holder === holder) give(city.id, null);
  else give(city.id, holder ? (hasCapital ? "province" : "capital") : "centre", holder);
};

rankSelect.addEventListener("change", () => {
  const [rank, holder] = rankSelect.value.split(" ");
  give(state.selected, rank || null, holder);
});

onChange(whenChanged(() => [selectedPlace()], (city) => (rankSelect.value = [city?.rank, city?.holder].filter(Boolean).join(" "))));
onChange(() => {
  for (const tally of editor.querySelectorAll("[data-tally]")) {
    tally.textContent = state.layout.places.filter((city) => city.rank && (city.holder ?? "") === tally.dataset.tally).length;
  }
});
