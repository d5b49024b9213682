format: 1
pack: Stored
game: pros-and-cons
replace:
  prizes:
    - text: the gilded organ from the end of the pier
      short: the organ
      size: large
      motifs: [Pier, Encore]
add:
  looks:
    - {text: a sunburn, weight: 1000000}
