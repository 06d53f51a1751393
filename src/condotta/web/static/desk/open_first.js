// Runs before the tabs are drawn, so that the organiser's page opens on his desk.
if (!location.hash && document.querySelector('[data-panel="desk"][data-first]')) {
  history.replaceState(null, "", "#desk");
}
