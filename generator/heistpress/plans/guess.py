"""What a room, a way in or a place probably is, from the words of its name."""

import re
from collections.abc import Mapping

from heistpress.plans.brief import Room, Way

# Each kind's usual size and zone, then the words that name it.
_KINDS = {
    "hall": "medium public: hall lobby foyer reception atrium entrance vestibule porch concourse "
    "rotunda waiting arrivals departures welcome check-in turnstile gatehouse anteroom front",
    "ballroom": "huge public: ballroom dance disco rink throne banquet marquee function arena",
    "lounge": "medium public: lounge saloon salon parlour parlor drawing sitting living snug den "
    "smoking club clubhouse green common staff break games billiard music morning booth vip",
    "bar": "medium public: bar pub tavern taproom tap inn tasting cocktail speakeasy cantina",
    "dining": "large public: dining restaurant canteen cafe café cafeteria mess refectory tea "
    "tearoom buffet breakfast diner bistro supper wardroom",
    "kitchen": "medium staff: kitchen galley bakery bakehouse scullery dairy pastry catering",
    "office": "small staff: office study desk bureau accounts counting post mail legal payroll "
    "typing newsroom clerk trading",
    "control": "small staff: control guard guardroom guardhouse security bridge cockpit flight "
    "wheelhouse radio signal monitor watch cab switchboard command operations lookout",
    "meeting": "medium staff: meeting boardroom conference council committee briefing interview "
    "war courtroom signing",
    "library": "medium staff: library archive record file filing stacks reading map chart book "
    "deed ledger scriptorium",
    "gallery": "large public: gallery museum trophy exhibition collection display portrait",
    "theatre": "large public: theatre theater cinema auditorium stage stalls screening lecture "
    "auction concert saleroom grandstand",
    "chapel": "medium public: chapel church temple shrine nave crypt tomb sanctum meditation",
    "casino": "large public: casino gaming card poker roulette slot betting arcade baccarat",
    "gym": "medium public: gym gymnasium dojo training yoga fitness squash range",
    "pool": "large public: pool spa baths plunge aquarium",
    "bath": "small public: bath bathroom toilet lavatory washroom restroom sauna steam shower "
    "changing locker powder",
    "bedroom": "medium staff: bedroom suite cabin stateroom flat apartment penthouse quarters "
    "nursery boudoir guest duplex sleeper cottage bungalow chalet villa caravan trailer",
    "dormitory": "medium staff: dormitory dorm barracks bunk bunkhouse bunkroom berth",
    "cell": "small staff: cell brig dungeon jail gaol prison holding",
    "clinic": "medium staff: clinic surgery infirmary ward sick sickbay medical treatment morgue "
    "recovery therapy massage",
    "lab": "medium staff: lab laboratory darkroom clean test testing assay research",
    "workshop": "medium staff: workshop forge smithy foundry factory mill repair print assembly "
    "packing sorting line works restoration cutting bottling",
    "laundry": "small staff: laundry wash washhouse linen drying",
    "store": "small staff: store storeroom storage cellar attic loft pantry larder warehouse hold "
    "stock stockroom freezer cold ice armoury armory luggage baggage shed barn basement prop wine",
    "closet": "tiny staff: closet cupboard cloakroom wardrobe boot coat",
    "plant": "medium staff: plant boiler engine generator pump machinery machine server furnace "
    "turbine reactor power filter battery",
    "garage": "large staff: garage hangar motor coach carport depot",
    "dock": "medium staff: dock loading bay boathouse goods cargo delivery freight slipway",
    "vault": "small secure: vault safe strongroom strong treasury panic bullion",
    "shop": "medium public: shop boutique showroom kiosk market gift pharmacy ticket",
    "studio": "medium staff: studio atelier dressing rehearsal recording make-up fitting set",
    "classroom": "medium public: classroom schoolroom school seminar exam",
    "stable": "medium staff: stable kennel mews aviary pen sty coop tack menagerie",
    "greenhouse": "medium public: greenhouse conservatory orangery hothouse glasshouse palm",
    "passage": "small staff: passage corridor tunnel stair stairs staircase landing cloister "
    "catwalk walkway shaft lift airlock",
    "garden": "large public: garden lawn orchard maze grove park vineyard meadow paddock field",
    "yard": "large staff: yard courtyard court forecourt quad square plaza drive quay runway",
    "deck": "medium public: deck terrace roof rooftop balcony veranda patio helipad promenade "
    "platform jetty pier battlement",
    "water": "large public: lake pond moat lagoon harbour marina reservoir canal",
}
_SIZES = {
    "tiny": "cupboard closet booth kiosk nook safe",
    "small": "small little hut box",
    "large": "large big main long warehouse barn penthouse",
    "huge": "great grand",
}
_LEVELS = {
    "-1": "cellar basement crypt dungeon undercroft underground boiler hold bilge ballast tunnel "
    "catacomb bunker lower",
    "1": "attic loft roof rooftop upper upstairs penthouse belfry tower turret balcony bedroom "
    "nursery mezzanine observatory sky bridge helipad",
}
_ZONES = {"staff": "staff crew servant private back", "secure": "secure sealed locked secret"}
_FEATURES = {
    "piano": "piano music",
    "statue": "statue sculpture",
    "fountain": "fountain",
    "tree": "orchard palm",
    "fire": "furnace forge kiln",
    "stage": "stage cabaret",
    "tank": "tank vat aquarium",
    "press": "press print",
    "boat": "boat boathouse tender",
    "aircraft": "hangar helipad",
    "cage": "cage aviary menagerie",
    "screen": "cinema screening",
    "telescope": "observatory telescope",
    "bell": "bell belfry",
    "coffin": "crypt tomb morgue",
    "ring": "ring boxing",
    "table": "billiard map",
    "well": "well",
    "throne": "throne",
}
_WAYS = {
    "door": "door doors entrance",
    "gate": "gate gates gatehouse arch drive barrier turnstile fence wall",
    "window": "window drainpipe balcony cradle porthole ivy trellis escape",
    "hatch": "hatch chute vent duct flap locker shaft pipe grating",
    "tunnel": "tunnel sewer drain culvert cave passage mine",
    "roof": "roof skylight chimney helipad dome",
    "water": "water river canal jetty swim boat slipway moat sea lake",
}
_FORMS = {
    "ship": "ship yacht superyacht liner boat steamer riverboat barge ferry galleon submarine "
    "starship tanker freighter",
    "train": "train express railway sleeper",
    "aircraft": "aircraft plane jet airliner airship zeppelin",
    "tower": "tower skyscraper lighthouse spire",
    "underground": "bunker mine cave cavern underground catacomb silo",
    "compound": "farm ranch village camp compound scrapyard estate island",
    "pier": "pier",
}


def _words(name: str) -> list[str]:
    """The words of a name, with the one that says what the thing is first: in English, the last."""
    head, *rest = re.split(r" (?:of|in|on|with|for|that|where|under) ", name.casefold(), maxsplit=1)
    return re.findall(r"[\w-]+", head)[::-1] + re.findall(r"[\w-]+", "".join(rest))


def _match(words: list[str], lists: Mapping[str, str], otherwise: str) -> str:
    for word in words:
        for key, listed in lists.items():
            if {word, word.removesuffix("s")} & {*listed.rpartition(":")[2].split()}:
                return key
    return otherwise


def guess(name: str) -> Room:
    words = _words(name)
    kind = _match(words, _KINDS, "lounge")
    size, zone = _KINDS[kind].partition(":")[0].split()
    hidden = bool({"hidden", "secret", "concealed"} & {*words})
    return Room(
        name,
        kind,
        size=_match(words, _SIZES, size),
        level=int(_match(words, _LEVELS, "0")),
        zone="secure" if hidden or zone == "secure" else _match(words, _ZONES, zone),
        hidden=hidden,
        feature=_match(words, _FEATURES, ""),
    )


def guess_way(name: str, room: str = "") -> Way:
    words = _words(name)
    kind = _match(words, _WAYS, "door")
    return Way(name, kind, room, kind == "tunnel" or bool({"hidden", "secret"} & {*words}))


def guess_form(text: str) -> str:
    """The form of a place, from its name or a line about it."""
    return _match(_words(text), _FORMS, "building")
