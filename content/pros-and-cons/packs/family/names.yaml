format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # Names that a child can read at first sight.
  given_names:
    she: [
      Ada, Agnes, Aisha, Amina, Anita, Asha, Bella, Beryl,
      Brenda, Carmen, Clara, Cora, Daisy, Dilys, Dora, Edna,
      Elsa, Enid, Esme, Farah, Fatima, Flora, Freya, Gita,
      Gloria, Greta, Hana, Hilda, Imani, Ivy, Jada, Keiko,
      Lena, Lola, Mabel, Maya, Mei, Mina, Nadia, Nina,
      Nora, Olga, Petra, Polly, Priya, Rita, Rosa, Sana,
      Tara, Tilly, Una, Vera, Wanda, Yasmin, Zara,
      ]
    he: [
      Abdul, Albert, Ali, Amir, Angus, Anton, Arjun, Barry,
      Basil, Boris, Bruno, Carlos, Cedric, Colin, Cyril, Dev,
      Diego, Dudley, Edgar, Eric, Felix, Frank, Gus, Hamza,
      Hassan, Hector, Hiro, Hugo, Idris, Imran, Ivan, Jamal,
      Jasper, Kofi, Leo, Luca, Malik, Marco, Milo, Monty,
      Ned, Nigel, Omar, Oscar, Pablo, Percy, Raj, Ravi,
      Rex, Rupert, Stan, Toby, Victor, Wilf, Yusuf,
      ]
    they: [Alex, Ari, Ash, Bo, Charlie, Chris, Frankie, Jamie, Jo, Kai, Kim, Kit, Lee, Lou, Nicky, Pat, Remy, Robin, Sam, Toni]

  # Any may follow any given name, for the mark and the cast alike.
  surnames: [
    Abara, Ackroyd, Adams, Akers, Applegate, Baptiste, Bagshaw, Banda,
    Barnacle, Bassett, Bello, Biggs, Binks, Blenkin, Bloggs, Boggis,
    Bloom, Bramley, Budgen, Bunce, Chan, Chopra, Chubb, Clegg,
    Cobb, Costa, Crabtree, Crumley, Dibble, Diaz, Dobbs, Doodson,
    Drabble, Duffy, Dunn, Fenton, Figgis, Finch, Flint, Fogg,
    Frisby, Garcia, Gibbs, Gomez, Gribble, Grimshaw, Grubb, Gupta,
    Hackett, Haddad, Higgins, Hobbs, Hogg, Huggett, Ito, Jelly,
    Jenkins, Joshi, Kato, Khan, Kipling, Larkin, Lin, Lopez,
    Lubbock, Lumley, Mensah, Miggs, Moyo, Muffett, Mudge, Murphy,
    Nasser, Nettles, Novak, Nugent, Oakes, Obi, Oddie, Okoro,
    Parkin, Patel, Peabody, Perkins, Pickford, Plumb, Popov, Potts,
    Prigg, Quigley, Quill, Rahman, Ramsbottom, Rao, Rossi, Rudge,
    Sato, Scruggs, Shah, Silva, Singh, Smedley, Snell, Snodgrass,
    Spratt, Stubbs, Tanaka, Tibbs, Toft, Tran, Trimble, Trotter,
    Tubbs, Twigg, Umar, Upjohn, Vega, Voss, Waddle, Wu,
    Wiggins, Winkle, Wong, Wragg, Yang, Yapp, Yeo, Zaman,
    Zulu,
    ]

  # Nicknames, for any child in any role.
  handles: [
    Acorn, Beans, Beetle, Biscuit, Blink, Bobble, Boots, Bubbles,
    Buttons, Chalky, Chips, Comet, Conker, Cricket, Crumpet, Custard,
    Dash, Dizzy, Domino, Doodle, Echo, Ferret, Fidget, Fizz,
    Flapjack, Flea, Fudge, Gecko, Giggles, Gizmo, Goggles, Hiccup,
    Inky, Jigsaw, Jinx, Ketchup, Kiwi, Laces, Magpie, Mango,
    Marbles, Midge, Minnow, Mittens, Mole, Mouse, Muddle, Newt,
    Noodle, Nutmeg, Otter, Pancake, Patch, Peanut, Pebble, Pickle,
    Pip, Pixel, Pockets, Popcorn, Puddle, Radish, Rocket, Scooter,
    Scribble, Shrimp, Smudge, Socks, Sparky, Sprout, Spud, Squeak,
    Tadpole, Toast, Turbo, Waffle, Wellies, Widget, Yo-Yo, Ziggy,
    ]
