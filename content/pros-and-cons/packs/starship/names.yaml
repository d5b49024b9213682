format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # First names, grouped by the pronoun that goes with them.
  given_names:
    she:
      [Adhara, Alcyone, Amalthea, Ananke, Anousheh, Aouda, Belinda, Calypso, Capella, Carina, Chandrika,
       Chiaki, Cressida, Danica, Despina, Dione, Elara, Electra, Estrella, Galatea, Halcyon, Helvi,
       Himalia, Hoshiko, Ilmatar, Io, Jocelyn, Kalpana, Larissa, Leda, Lucero, Lyra, Maia, Marama,
       Meissa, Merope, Mira, Najma, Nashira, Nyota, Oriel, Pandora, Perdita, Phoebe, Portia, Rhea,
       Roshni, Samanta, Seren, Shaula, Sitara, Soyeon, Sunita, Talitha, Tethys, Thuraya, Valentina,
       Yaping, Yildiz, Zorya]
    he:
      [Abdul, Alcor, Alexei, Altair, Anselm, Arnaldo, Atlas, Badru, Bertalan, Caliban, Castor, Cosmo,
       Dhruv, Dumitru, Elio, Fenrir, Galileo, Gherman, Guion, Hamal, Hesper, Hyperion, Isamu, Izar,
       Janus, Jovan, Kepler, Koichi, Leonid, Liwei, Mamoru, Marfik, Mirzam, Muhammed, Naos, Nereus,
       Oberon, Orion, Pavel, Perseus, Pollux, Prospero, Rakesh, Rigel, Rodolfo, Sabik, Sigmund, Soichi,
       Suhail, Tariq, Thuban, Toktar, Tuan, Tycho, Ulugh, Umbriel, Wubbo, Yuri, Zahir, Zhigang]
    they:
      [Aster, Azimuth, Caph, Cygnet, Deneb, Eos, Farside, Haneul, Heka, Ion, Kari, Lumen, Meridian,
       Mizar, Nadir, Nix, Parsec, Pax, Sol, Spica, Tau, Vesper, Xing, Zenith]

  # Family names, many of them joined on the long way out. Any may follow any given name.
  surnames:
    [Abara, Achterberg, Adeyemi-Voss, Airey, Akande, Amundsen, Aphelion, Baikonur, Ballast, Banneker,
     Bhabha, Bondarenko, Brahe, Bulwark, Cassini, Castellane, Chandra, Chawla, Cho-Baptiste, Coriolis,
     Dacosta, Dhawan, Dockery, Draper, Drummond-Li, Dzhani, Eddington, Ekwueme, Encke, Eriksdottir,
     Esperanza, Fairlead, Farquhar, Fifthborn, Flamsteed, Fujikawa, Gantry, Garneau, Gill-Okoro,
     Goonhilly, Grissom, Haldane, Halley, Hatchard, Hohmann, Huygens, Ibarra, Ikeya, Imbrium, Inkpen,
     Itokawa, Jansky, Jemison, Jiuquan, Jodrell, Juarez-Kim, Kaguya, Keelson, Kirkwood, Kourou, Kuiper,
     Lagrange, Lastwake, Leavitt, Lindqvist, Lockyer, Mahia, Malindi, Maskelyne, Mbeki-Roux, Messier,
     Nakagawa, Ndlovu, Newcomb, Ng-Petrov, Noordung, Oberth, Ochoa, Okonkwo, Olbers, Onizuka, Outbound,
     Palomar, Paranal, Piazzi, Plimsoll, Pickering, Qian, Quarrender, Quetelet, Quill, Ramaswamy,
     Regolith, Rimmington, Roche, Rozhkov, Sarabhai, Sato-Mensah, Shackleton, Slipher, Stanchion,
     Tamayo, Tanegashima, Tharsis, Tombaugh, Trojan, Ueda, Ullage, Umarov, Urey, Vainu, Valles, Vernier,
     Vostok, Wakata, Wenchang, Whipple, Woomera, Xichang, Xu-Moreno, Yamazaki, Yarkovsky, Yeoman,
     Yusupova, Zamora, Zhai, Zubiri, Zwicky]

  # Call signs, for any gender and role.
  handles:
    [Afterburn, Airlock, Albedo, Apogee, Backwash, Beacon, Blip, Bolts, Booster, Bulkhead, Burble,
     Chaff, Cinder, Clamp, Comet, Countdown, Crater, Dark Side, Debris, Decaf, Defrost, Doppler,
     Downlink, Drift, Dwarf Star, Eclipse, Flare, Flotsam, Flyby, Fourth Copy, Freefall, Frostbite,
     Gasket, Gimbal, Glitch, Grommet, Half-Life, Hiccup, Hiss, Hubward, Icicle, Jetsam, Kelvin, Lag,
     Lanyard, Leftover, Limpet, Low Gee, Magnet, Major, Mayday, Moonlet, Neutrino, Nominal, Nozzle,
     Parallax, Patch, Payload, Ping, Pinhole, Quark, Redshift, Retro, Rivet, Scrubber, Shim, Slingshot,
     Spare Part, Sputnik, Static, Stowaway, Sunspot, Tether, Thaw, Torque, Tumble, Twinkle, Washer,
     Wobble, Yeast]
