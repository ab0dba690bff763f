# Half an hour of traffic over a map, from files as receivers and archives
# write them: longitudes, latitudes and clock times.
size: [1280, 720]
fps: 60
duration: 10
map:
  bounds: [178.8, -17.69, -178.8, -16.4]   # west, south, east, north: across the date line
  projection: mercator
layers:
  - image: chart.png

  - color: white             # a small square for each town
    size: [6, 6]
    instances: towns.gpx     # waypoints, whose names are their labels
    font_size: 14
    label_color: "#fff6dc"
    label_outline: "#1c4a3c"

  - image: ships.png         # drawn pointing up, and turned to face the way it goes
    sheet: [72, 72]          # the `cell` column picks a ship from the sheet
    instances: voyages.csv   # MMSI, BaseDateTime, LAT, LON, VesselName, cell
    step: 2                  # 180 headings, each drawn once and reused
    speed: 180               # three minutes a second, for the flights too
    trail: 12min             # a wake
    trail_width: 5
    trail_color: "#b8f0f488"
    font_size: 14
    label_color: "#b8f0f4"
    label_outline: "#123c66"

  - image: aircraft.png
    sheet: [56, 56]
    instances: flights.geojson
    step: 2
    tint: id                 # a colour for each flight, and for its trail
    trail: 8min
    trail_width: 3
    font_size: 15            # labels stay upright, and make way for each other
    label_color: white
    label_outline: "#0c2440"

  - clock: "%e %B, %H:%M"
    zone: +12:00
    at: bottom-left
    inset: 16
    font_size: 22
    box: "#0c2440c0"
