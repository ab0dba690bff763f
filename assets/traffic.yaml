# Symbols that move over a map. In a table with `id` and `t` columns the rows
# are waypoints, and each symbol travels from one to the next.
size: [1280, 720]
fps: 60
duration: 10
layers:
  - image: chart.png

  - color: white             # a small square for each town
    size: [6, 6]
    anchor: center
    instances: towns.csv     # x, y, label
    font_size: 14
    label_color: "#fff6dc"
    label_outline: "#1c4a3c"

  - image: ships.png
    sheet: [72, 72]          # the `cell` column picks a ship from the sheet
    anchor: center
    instances: voyages.csv   # id, t, x, y, cell, label
    rotate: path             # drawn pointing up, and turned to face the way it goes
    step: 2                  # 180 headings, each drawn once and reused
    font_size: 14
    label_color: "#b8f0f4"
    label_outline: "#123c66"

  - image: aircraft.png
    sheet: [56, 56]
    anchor: center
    instances: flights.csv
    rotate: path
    step: 2
    font_size: 15            # labels stay upright
    label_color: white
    label_outline: "#0c2440"
