pack: Gannet Rock
add:
  Washed up on the Rock: flotsam.csv
replace:
  handles: handles.txt
