# How a face follows from what a heist says of the person.
# head, expression, facialHair and accessories name pieces of DiceBear's Open Peeps; the other slots
# name groups in props.svg. A name that is listed twice is twice as likely.

usual:
  head: [afro, bangs, bangs2, bantuKnots, bun, bun2, cornrows, cornrows2, dreads1, dreads2, flatTop,
         flatTopLong, grayShort, long, longBangs, longCurly, medium1, medium2, medium3, mediumBangs,
         mediumBangs2, mediumBangs3, noHair1, pomp, shaved1, shaved2, shaved3, short1,
         short2, short3, short4, short5, twists, twists2]
  expression: [blank, calm, cheeky, contempt, driven, eyesClosed, serious, smile, suspicious, tired]
  facialHair: [none, none, none, none, none, none, none, none, none, none, none,
               chin, full, full2, goatee1, goatee2, moustache2, moustache5, moustache6, moustache7]
  accessories: [none, none, none, none, none, none, none, none, none, none, none, none,
                glasses, glasses3, glasses4, glasses5]
  clothes: [suit, pale-suit, dinner-jacket, roll-neck, jersey, trench-coat, open-collar, cardigan,
            scarf, pearls, evening-dress]
  neck: [bare]
  dye: [none]
  behind: [none]
  marks: [none]
  hat: [none]
  build: [adult]

# A setting's style of face. It has its own `usual` pieces, `cues` that come before all others, pieces
# to use `instead` of some, and words that are true of all its `crew`.
styles:
  modern: {}
  antique:
    usual:
      clothes: [cravat, cravat, cloak, cloak, ruff, waistcoat, scarf, stripes, uniform, fur, jersey]
      accessories: [none, none, none, none, none, none, none, none, none, none, glasses2, glasses5, eyepatch]
      marks: [none, none, none, none, earring, earring, scar]
  twenties:
    usual:
      head: [bangs, bangs2, grayShort, medium1, medium2, medium3, noHair1, noHair3, short1, short2, short3]
      hat: [none, trilby, boater, flat-cap, flat-cap, cloche, cloche, feather-band, feather-band]
      clothes: [pinstripes, pale-suit, dinner-jacket, waistcoat, waistcoat, trench-coat, fur, pearls, pearls, evening-dress]
      facialHair: [none, none, none, none, moustache2, moustache3, moustache5, moustache9]
      accessories: [none, none, none, none, none, none, glasses2]
    instead: {sunglasses: none, sunglasses2: none, glasses3: glasses2, glasses4: glasses2, glasses5: glasses2,
              roll-neck: waistcoat, open-collar: waistcoat, mohawk: short2, mohawk2: short2}
  spacers:
    usual:
      clothes: [flight-suit, flight-suit, pressure-suit, pressure-suit, tunic, tunic, roll-neck]
      marks: [none, none, none, headset, headset, implant]
      accessories: [none, none, none, none, none, none, none, none, glasses4]
    cues:
      - {words: [spacesuit, space suit, pressure suit, helmet], clothes: [pressure-suit], behind: [helmet]}
      - {words: [robot, android, mind], head: [noHair1], marks: [implant], facialHair: [none], clothes: [tunic]}
      - {words: [headset], marks: [headset]}
      - {words: [implant], marks: [implant]}
      - {words: [flight suit], clothes: [flight-suit]}
    instead: {suit: tunic, pale-suit: tunic, pinstripes: tunic, dinner-jacket: tunic, waistcoat: tunic,
              cardigan: flight-suit, jersey: flight-suit, overalls: flight-suit, open-collar: flight-suit,
              trench-coat: flight-suit, stripes: pressure-suit, trilby: none, tricorn: peaked-cap}
  children:
    crew: a child
    usual:
      expression: [blank, calm, contempt, driven, serious, smile, suspicious, tired]
      clothes: [suit, pale-suit, jersey, cardigan, cardigan, scarf, pearls, open-collar]
    cues:
      - words: ["^(a|an|the|your) (small |little |big )?(child|boy|girl|kid|pupil|prefect|toddler)"]
        build: [child]
        head: [afro, bangs2, bantuKnots, bun2, buns, cornrows, dreads2, medium3, short1, short4, short5, twists, twists2]
        expression: [cheeky, cute, smile, smileBig, smileTeethGap, driven]
        facialHair: [none]
        marks: [none, none, freckles]
        clothes: [hoodie, t-shirt, dungarees, stripes, scarf]
      - {words: [hoodie], clothes: [hoodie]}
      - {words: [t-shirt], clothes: [t-shirt]}
      - {words: [dungarees], clothes: [dungarees]}
    instead: {cigar: none, toothpick: none, scar: none, evening-dress: pearls}

# Left out for a pronoun, unless the text leaves no other choice. The crew are anyone.
unsuited:
  she: [flatTop, flatTopLong, grayShort, noHair1, noHair2, noHair3, pomp, shaved1, shaved2, shaved3, short1, short2, short3,
        short4, short5, twists, twists2, chin, full, full2, full3, full4, goatee1, goatee2, moustache1,
        moustache2, moustache3, moustache5, moustache6, moustache7, moustache9, suit, dinner-jacket,
        trilby, boater, flat-cap, pinstripes]
  he: [bangs, bangs2, bantuKnots, bun, bun2, buns, cornrows, cornrows2, grayBun, grayMedium, long, longBangs,
       longCurly, medium1, medium2, medium3, mediumBangs, mediumBangs2, mediumBangs3, mediumStraight, shaved1,
       pearls, evening-dress, cloche, feather-band]
  they: [bun, grayBun, long, longBangs, longCurly, mediumBangs, noHair2, noHair3, chin, full, full2, full3,
         full4, goatee1, goatee2, moustache1, moustache2, moustache3, moustache5, moustache6, moustache7,
         moustache9, evening-dress]
  anyone: [noHair2, noHair3, chin, full, full2, full3, full4, goatee1, goatee2, moustache1, moustache2,
           moustache3, moustache5, moustache6, moustache7, moustache9, evening-dress]

# `words` are regular expressions. The first cue to name a slot settles it, and later ones narrow it.
cues:
  # Something in place of a head
  - {words: [lantern for a head], hat: [lantern], head: &bare [noHair1], facialHair: [none], accessories: [none]}
  - {words: [diving helmet], hat: [diving-helmet], head: *bare, facialHair: [none], accessories: [none]}
  - {words: [suit of armour], hat: [visor], clothes: [armour], head: *bare, facialHair: [none], accessories: [none]}
  - {words: [a veil, veiled], hat: [veil], head: *bare, facialHair: [none], accessories: [none]}

  # Hair
  - {words: [bald, shaved head, shaven, hairless], head: *bare}
  - {words: [balding, thinning, comb-over], head: [noHair2, noHair3]}
  - {words: [red curl, red hair, red-haired, redhead, ginger, auburn], dye: [red], facialHair: [none]}
  - {words: [curl, curly, afro, mane], head: [afro, dreads2, longCurly]}
  - {words: [plait, braid, cornrow], head: [cornrows, cornrows2]}
  - {words: [dreadlock, snakes for hair, hair that drifts], head: [dreads1, dreads2, bantuKnots]}
  - {words: [fringe], head: [bangs2, short1]}
  - {words: [lacquered, slicked], head: [short2, medium1]}
  - {words: [wig, quiff, firmly set], head: [pomp, medium2, mediumBangs]}
  - {words: [long hair, long-haired], head: [long, longBangs, mediumStraight]}
  - {words: [pairs in the hair], head: [afro, bun2, dreads2, twists]}
  - {words: [mohawk, mohican, punk], head: [mohawk, mohawk2]}
  - {words: [turban], head: [turban]}
  - {words: [hijab, headscarf, nun, abbess, wimple], head: [hijab], facialHair: [none]}
  - {words: [beanie, woolly hat, knitted throughout], head: [hatBeanie], clothes: [jersey]}
  - {words: [wide hat, scarecrow, cowboy], head: [hatHip]}
  - {words: [blond, blonde, fair hair, pale lashes], head: &fair [bangs, mediumBangs2, grayShort, short4], dye: [white],
     facialHair: [none]}
  - {words: [marble bust, statue of, snow sculpture, porcelain], head: *fair, dye: [white], marks: [cracks],
     facialHair: [none], accessories: [none]}

  # Hats, and the hair that fits under them
  - {words: [halo, guardian angel], hat: [halo],
     head: &flat [bangs, bangs2, grayMedium, grayShort, medium1, medium2, medium3, noHair1,
                  noHair3, short1, short2, short3]}
  - {words: [antler], hat: [antlers], head: *flat}
  - {words: [horn, devil, demon, dragon, troll], hat: [horns], head: *flat}
  - {words: [fox, bat’s], hat: [pointed-ears], head: *flat}
  - {words: [crown of, heir to a kingdom, chess piece], hat: [crown], head: *flat}
  - {words: [wick, candle flame], hat: [flame], head: *flat}
  - {words: [mushroom], hat: [toadstool], head: *flat}
  - {words: [moon in orbit], hat: [moon]}
  - {words: [small weather, thundercloud], hat: [cloud], head: *flat}
  - {words: [motoring goggle, flying goggle], hat: [goggles], head: *flat, accessories: [none]}
  - {words: [boater, straw hat], hat: [boater], head: *flat}
  - {words: [top hat, hat with a lit window], hat: [top-hat], head: *flat}
  - {words: [sea captain, pirate, tricorn, admiral], hat: [tricorn], head: *flat}
  - {words: [bandana, stowaway, deckhand], hat: [bandana], head: *flat}
  - {words: [cap], hat: [peaked-cap], head: *flat}
  - {words: [hat, trilby, fedora], hat: [trilby], head: *flat}

  # Eyes, whiskers and the rest of the face
  - {words: [third eye, three eyes], expression: [monster], accessories: [none]}
  - {words: [one eye$, cyclops], expression: [cyclops], accessories: [none]}
  - {words: [eyepatch, eye patch, one-eyed], accessories: [eyepatch]}
  - {words: [monocle], marks: [monocle], accessories: [none]}
  - {words: [sunglasses, dark glasses, shades, amber lenses], accessories: [sunglasses, sunglasses2]}
  - {words: [pince-nez], accessories: [glasses2]}
  - {words: [spectacle, bespectacled, glasses, bookworm], accessories: [glasses, glasses2, glasses3, glasses5]}
  - {words: [goatee], facialHair: [goatee1, goatee2]}
  - {words: [beard, bearded], facialHair: [full2, full3, full4]}
  - {words: [moustache, mustache], facialHair: [moustache2, moustache3, moustache5, moustache9]}
  - {words: [clean-shaven, chin, dimple, cheek, lip], facialHair: [none]}
  - {words: [freckle], marks: [freckles], facialHair: [none]}
  - {words: [scar, scarred], marks: [scar]}
  - {words: [tusk], marks: [tusks], facialHair: [none]}
  - {words: [brass jaw, clockwork], marks: [brass-jaw], facialHair: [none]}
  - {words: [toothpick], marks: [toothpick]}
  - {words: [cigar, cigarette], marks: [cigar]}
  - {words: [earring], marks: [earring]}
  - {words: [laughter lines, wrinkle, wrinkled], marks: [wrinkles], expression: [serious]}
  - {words: [teeth, gold tooth, grin], expression: [smileBig, smileTeethGap], facialHair: [none]}
  - {words: [fang, nightmare], expression: [angryWithFang]}
  - {words: [smile, smiling], expression: [smile, driven]}
  - {words: [sorrowful, seasick, sad, mournful], expression: [solemn, tired]}
  - {words: [sleeper, sleepwalker], expression: [calm, contempt]}
  - {words: [unconvinced, eyebrow], expression: [suspicious]}
  - {words: [eye, blink], expression: [serious, suspicious, driven, blank], accessories: [none]}
  - {words: [wings], behind: [wings], clothes: [cardigan]}

  # Age
  - words: ["^(a|an|the) (small |little )?(child|boy|girl|teenager|schoolboy|schoolgirl)", grandchild, prodigy,
            "(of|aged) (seven|eight|nine|ten|eleven|twelve|\\w+teen)(?=,|$)", "(\\d|1\\d|nine|ten|eleven|twelve|\\w+teen)-year-old"]
    head: [bangs2, bantuKnots, bun2, buns, cornrows, dreads2, medium3, short1, short4, short5, twists]
    expression: [cheeky, cute, smile, driven]
    facialHair: [none]
    clothes: [jersey, stripes, scarf]
    build: [child]
  - words: [elderly, oldest, eldest, pensioner, retired, veteran, dowager, granny, "grand(mother|father|parent)",
            "^(a|an|the|your) (\\w+’s |very )?old", "(of|aged) (sixty|seventy|eighty|ninety|[6-9]\\d)(?=[-,]|$)",
            "(thirty|forty|fifty|sixty) years", "(sixty|seventy|eighty|ninety|[6-9]\\d)-year-old",
            "(grey|gray|white|silver)[ -](hair|haired|beard)"]
    head: [grayBun, grayMedium, grayShort, noHair2, noHair3, bangs, mediumBangs2]
    expression: [calm, contempt, old, serious, suspicious, tired]
    facialHair: [none, none, full4, moustache1, moustache9]
    dye: [white]
    marks: [wrinkles]
  - {words: [young, intern, student, apprentice, trainee], facialHair: [none],
     head: [afro, bangs2, bun2, cornrows, dreads2, flatTop, longBangs, medium3, shaved3, short5, twists]}

  # Clothes that the text names
  - {words: [roll-neck, polo neck, turtleneck], clothes: [roll-neck]}
  - {words: [bow tie, tuxedo, velvet jacket], clothes: [dinner-jacket]}
  - {words: [pinstripe], clothes: [pinstripes]}
  - {words: [pearls, necklace, pendant], clothes: [pearls]}
  - {words: [fur, raccoon coat, stole], clothes: [fur]}
  - {words: [scarf], clothes: [scarf]}
  - {words: [cardigan], clothes: [cardigan]}
  - {words: [medal], clothes: [medals]}
  - {words: [ruff], clothes: [ruff]}
  - {words: [cloak, cape], clothes: [cloak], behind: [high-collar]}
  - {words: [waistcoat, watch chain], clothes: [waistcoat]}
  - {words: [coat, raincoat, overcoat, dressing gown], clothes: [trench-coat]}
  - {words: [cream, linen, flannel, grey suit], clothes: [pale-suit]}
  - {words: [mourning, undertaker], clothes: [suit, roll-neck]}
  - {words: [suit, tailoring, cufflink], clothes: [suit, pale-suit]}
  - {words: [shirt, tracksuit], clothes: [open-collar]}
  - {words: [neck brace], clothes: [jersey]}
  - {words: [riding kit], clothes: [cravat]}

  # Clothes that go with the job
  - {words: [chef, cook, baker$], hat: [chefs-hat], head: *flat, clothes: [white-coat]}
  - {words: [captain, constable, officer, sergeant, pilot, chauffeur, commissioner, warden, skipper],
     hat: [peaked-cap], head: *flat, clothes: [uniform]}
  - {words: [detective, private eye, reporter, spy], hat: [trilby], head: *flat, clothes: [trench-coat]}
  - {words: [colonel, general, major], clothes: [medals]}
  - {words: [guard, porter, doorkeeper, steward, marshal, sheriff, head of security], clothes: [uniform]}
  - {words: [priest, preacher, bishop, vicar, chaplain, pastor], clothes: [dog-collar]}
  - {words: [doctor, dentist, nurse, surgeon, scientist, chemist, vet], clothes: [white-coat]}
  - {words: [engineer, mechanic, plumber, gardener, farmer, stoker, janitor, caretaker, electrician, cleaner,
             miner, locksmith], clothes: [overalls]}
  - {words: [waiter, butler, croupier, bartender, valet, dealer], clothes: [waistcoat]}
  - {words: [lawyer, solicitor, banker, accountant, judge, financier, senator, minister, auditor],
     clothes: [suit, pale-suit, pinstripes]}

  # The crew of Pros & Cons: a role dresses them, and an energy sets the expression
  - {words: [^thief$], clothes: [stripes]}
  - {words: [^mastermind$], clothes: [roll-neck, suit]}
  - {words: [^grifter$], clothes: [dinner-jacket, fur]}
  - {words: [^hitter$], clothes: [open-collar], marks: [scar, none]}
  - {words: [^hacker$], clothes: [jersey, cardigan], accessories: [glasses3, glasses4, glasses5]}
  - {words: [^driver$], clothes: [scarf, trench-coat], accessories: [sunglasses, sunglasses2]}
  - {words: [^posh$], expression: [contempt]}
  - {words: [^no-nonsense$], expression: [serious, eyesClosed]}
  - {words: [^high-energy$], expression: [smileBig, smileTeethGap]}
  - {words: [^go-getter$], expression: [driven]}
  - {words: [^off-kilter$], expression: [cheeky, suspicious]}
  - {words: [^down-to-earth$], expression: [calm, smile]}
  - {words: [^versatile$], expression: [smile, suspicious, driven]}
