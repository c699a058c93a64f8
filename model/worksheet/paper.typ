// A worksheet. Every word comes from paper.py as data.
#let data = json(bytes(sys.inputs.data))
#let faint = luma(110)
#let line-height = 8mm

#set document(title: data.title)
#set page(paper: "a4", margin: (x: 18mm, y: 18mm))
#set text(font: json(bytes(sys.inputs.fonts)), lang: sys.inputs.lang, size: 11pt)
#set par(leading: 0.85em)

#let blank(width) = box(width: width, line(length: 100%, stroke: (thickness: 0.5pt, dash: "dotted")))
#let code(problem) = text(size: 8pt, fill: faint, problem.code)
#let banner(left, right) = block(below: 7mm, text(size: 15pt, weight: "bold")[#left #h(1fr) #right])

#let question(number, problem) = block(breakable: false, below: 7mm, grid(
  columns: (9mm, 1fr),
  strong[#number.],
  {
    problem.text
    v(problem.lines * line-height)
    [#code(problem) #h(1fr) #data.answer: #blank(55mm)]
  },
))

#for version in data.versions {
  // Loose pages of several versions must be told apart.
  let footer = context text(size: 8pt, fill: faint)[#version.name #h(1fr) #counter(page).display()]
  page(footer: footer, {
    counter(page).update(1)
    banner(data.title, version.name)
    block(below: 9mm)[#data.name: #blank(1fr) #h(6mm) #data.date: #blank(35mm)]
    for (place, problem) in version.problems.enumerate() {
      question(place + 1, problem)
    }
  })
}

#page({
  banner(data.key, text(size: 11pt, weight: "regular", data.title))
  for version in data.versions {
    if version.name != "" { block(above: 8mm, sticky: true, strong(version.name)) }
    table(
      columns: (11mm, 1fr, auto),
      inset: (x: 2mm, y: 2.6mm),
      align: horizon,
      stroke: (x: none, y: 0.3pt + luma(190)),
      ..version.problems
        .enumerate()
        .map(((place, problem)) => ([#(place + 1).], problem.key, code(problem)))
        .flatten(),
    )
  }
})
