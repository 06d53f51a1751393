"""The campaign without its secrets: no secret deals, and hidden armies at home."""

from condotta.games.impetus.rules.state import Campaign


def without_secrets(campaign: Campaign) -> Campaign | None:
    """None while a contingent is pledged but not sent: its route is secret, and has no stand-in."""
    if any(each.units[0] not in campaign.realms[each.sender].sent for each in campaign.contingents):
        return None
    public = campaign.copy()
    public.offers = tuple(offer for offer in campaign.offers if not offer.secret)
    public.secret_gifts = ()
    for seat, realm in public.realms.items():
        realm.secret_prestige, realm.has_offered = 0, False
        realm.secret_allies = realm.lets_pass = realm.leave_for_war = ()
        if realm.declarations:
            realm.declarations = ()
        if realm.hidden:
            realm.at = campaign.setup.capitals[seat]
    return public
