# Fog that rolls in and lifts again. Its origin, the one clear spot, travels
# with the balloon.
size: [1280, 720]
duration: 10
layers:
  - image: lake.png

  - image: balloons.png
    crop: [280, 0, 140, 180]
    key: magenta
    anchor: center
    at: &flight {0: [-80, 440], 5: [640, 330], 10: [1360, 260]}  # seconds: value

  - fog: exp2
    color: "#ecd8e0"
    density: {0: 0, 2: 0.0012, 5: 0.003, 7: 0.0024, 10: 0}
    origin: *flight
