# A framed presenter. A group is drawn by itself and then placed like a picture,
# so the cat, its backdrop and its name move, round off and cast a shadow as one.
size: [1280, 720]
duration: 8
layers:
  - image: chart.png

  - image: weather.png
    sheet: [128, 128]
    anchor: center
    instances: forecast.csv        # x, y, cell, label
    font_size: 36
    label_outline: "#123c66"
    shadow: {blur: 5, offset: [0, 6]}

  - layers:
      - {image: garden.png, blur: 10}
      - {image: studio.jpg, key: screen}
      - {color: "#101830d8", size: [580, 100], radius: 50, anchor: center, at: [330, 76]}
      - {text: Weather with Ginger, font_size: 52, anchor: center, at: [330, 76]}
    at: bottom-right
    inset: 36
    width: {1: 80%, 2.5: 42%, 6.5: 42%, 8: 80%, ease: true}
    radius: 28
    shadow: {blur: 16, offset: [0, 12], color: "#000a"}
