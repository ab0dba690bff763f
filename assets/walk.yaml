# A walk cycle from one sheet. Its 24 cells are two steps, which cover 144
# pixels; at 144 pixels a second, a planted foot stays where it is.
size: [1280, 720]
fps: 24
duration: 10
layers:
  - image: trail.png

  - image: hiker.png
    sheet: [160, 272]                     # the size of a cell; they count across, then down
    rate: 24                              # cells a second, looping
    anchor: [80, 262]                     # the point of a cell that `at` places: the ground
    at: {0: [-80, 648], 10: [1360, 648]}  # keyframes, as seconds: value
