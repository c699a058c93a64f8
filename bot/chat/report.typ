// A class by topic. The page is as wide as a phone, so the text is read at the size given here.
#let data = json(bytes(sys.inputs.data))
// In the order of Finish. They differ in lightness too, for readers who do not see red and green.
#let fills = (rgb("#0b5d8f"), rgb("#8fcdf0"), rgb("#e69f00"), rgb("#d9d9d9"))
#let inks = (white, black, black, black)
#let narrowest-labelled = 0.07

#set page(width: 360pt, height: auto, margin: 16pt, fill: white)
#set text(font: json(bytes(sys.inputs.fonts)), lang: sys.inputs.lang, size: 14pt)

#block(below: 16pt, text(size: 17pt, weight: "bold", data.title))

#block(below: 20pt, grid(
  columns: (12pt, 1fr, 12pt, 1fr),
  column-gutter: 6pt,
  row-gutter: 11pt,
  align: horizon,
  ..data.legend.zip(fills).map(((name, fill)) => (square(size: 12pt, fill: fill), text(size: 12pt, name))).flatten(),
))

#for topic in data.topics {
  let total = topic.counts.sum()
  let parts = topic.counts.zip(fills, inks).filter(part => part.first() > 0)
  block(above: 14pt, below: 7pt, grid(
    columns: (1fr, auto),
    column-gutter: 8pt,
    align: bottom,
    topic.name, text(size: 12pt, fill: luma(80), topic.size),
  ))
  grid(
    columns: parts.map(part => part.first() * 1fr),
    rows: 21pt,
    align: center + horizon,
    ..parts.map(((count, fill, ink)) => grid.cell(
      fill: fill,
      if count / total >= narrowest-labelled { text(size: 12pt, weight: "bold", fill: ink, str(count)) },
    )),
  )
}
