// A browser may keep a page alive for its Back button, so a seat's is wiped as it is left.
addEventListener("pagehide", () => document.body.replaceChildren());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
