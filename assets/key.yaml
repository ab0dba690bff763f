# A colour key: the balloons are stored on magenta, and magenta is left out.
size: [1280, 720]
layers:                        # bottom to top
  - image: lake.png

  - image: balloons.png
    crop: [500, 0, 40, 52]     # x, y, width, height: one sprite of the four
    key: "#ff00ff"             # in quotes, or YAML reads it as a comment
    instances: balloons.csv    # one copy for each row of x, y

  - image: balloons.png
    crop: [420, 0, 80, 100]
    key: magenta               # a name does as well
    at: [610, 196]             # where the top-left corner lands

  - image: balloons.png
    crop: [280, 0, 140, 180]
    key: top-left              # so does the colour of the file's corner
    at: [390, 70]

  - image: balloons.png
    crop: [0, 0, 280, 360]
    key: "#ff00ff"
    tolerance: 0               # raise it for a JPEG, whose backdrop is uneven
    at: [830, 36]
