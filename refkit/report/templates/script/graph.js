// A case's graph, drawn from top to bottom. Constants are listed in a layer's tooltip.

const BOX = { width: 190, height: 40, across: 210, down: 62 };

function nodesOf(position) {
  const wiring = field("wiring", position);
  const nodes = new Map();
  const maker = (tensor) => nodes.get(tensor) ?? nodes.get(tensor.replace(/:\d+$/, ""));
  layersOf(position).forEach(({ op, variant, inputs, operands, outputs, attrs }, index) => {
    const [name, ...reads] = wiring[index];
    reads.forEach((tensor, slot) => {
      if (maker(tensor) || operands[slot].constant) return;
      nodes.set(tensor, { title: `input ${tensor}`, type: tensorText(operands[slot]), sources: [], depth: 0, end: true });
    });
    const sources = reads.map(maker).filter(Boolean);
    const tip = `${name}: ${op}(${inputs.join(", ")}) ${attrs.join(" ")}`;
    const depth = 1 + Math.max(0, ...sources.map((source) => source.depth));
    nodes.set(name, { title: `${op} ${variant}`.trim(), type: outputs[0], tip, sources, depth });
  });
  const outputs = wiring.at(-1).slice(1).map((tensor) => {
    const sources = [maker(tensor)].filter(Boolean);
    return { title: `output ${tensor}`, sources, depth: 1 + (sources[0]?.depth ?? 0), end: true };
  });
  return [...nodes.values(), ...outputs];
}

// A layer is marked as changed if `others`, the graph on the other side of the passes, lacks it.
function graphPicture(title, nodes, others) {
  const taken = [];
  const isFree = (depth, column) => !taken[depth]?.has(column);
  for (const node of nodes) {
    node.column = node.sources[0]?.column ?? 0;
    while (!isFree(node.depth, node.column)) node.column++;
    (taken[node.depth] ??= new Set()).add(node.column);
  }
  const [x, y] = [(node) => 40 + node.column * BOX.across, (node) => 2 + node.depth * BOX.down];
  const edge = (from, to) => {
    const [x1, x2] = [from, to].map((node) => x(node) + BOX.width / 2);
    const [y1, y2] = [y(from) + BOX.height, y(to)];
    if (to.depth === from.depth + 1) {
      return svg("path", { d: `M${x1} ${y1}C${x1} ${y2} ${x2} ${y1} ${x2} ${y2}m-4-6l4 6l4-6` });
    }
    // An edge that skips a row goes down the gap beside its source, not through the boxes.
    const gap = x(from) - 10;
    return svg("path", { d: `M${x(from)} ${y1 - 20}H${gap}V${y2 - 12}H${x2 - 24}V${y2}m-4-6l4 6l4-6` });
  };
  const box = (node) => {
    const changed = others && !node.end && !others.some((other) => other.tip === node.tip);
    const middle = x(node) + BOX.width / 2;
    return svg("g", { class: changed ? "changed" : node.end ? "end" : false },
      svg("title", {}, node.tip ?? node.title),
      svg("rect", { x: x(node), y: y(node), width: BOX.width, height: BOX.height, rx: node.end ? 20 : 6 }),
      svg("text", { x: middle, y: y(node) + (node.type ? 17 : 24) }, node.title.slice(0, 30)),
      svg("text", { x: middle, y: y(node) + 32 }, node.type));
  };
  const width = Math.max(...nodes.map(x)) + BOX.width + 2;
  const height = Math.max(...nodes.map(y)) + BOX.height + 2;
  const label = `${title}: ${nodes.map((node) => node.title).join(", ")}`;
  return html("div", {}, html("h3", {}, title), html("div", { class: "scroll" },
    svg("svg", { width, height, role: "img", "aria-label": label },
      nodes.map((node) => node.sources.map((source) => edge(source, node))), nodes.map(box))));
}

// A pass entry is a check, and the cases ID:before and ID:after. Each of the three shows both.
function graphPictures(position) {
  const drawn = (found) => found.filter((one) => field("wiring", one).length).slice(0, 1).map(nodesOf)[0];
  const entry = field("case", position).replace(/:(before|after)$/, "");
  const [before, after] = ["before", "after"].map((side) => drawn(resultsOf(`${entry}:${side}`)));
  const only = drawn([position]) ?? before;
  if (!before || !after) return only && graphPicture("The graph", only);
  return [
    html("div", { class: "figures" },
      graphPicture("Before the passes", before, after), graphPicture("After the passes", after, before)),
    html("p", {}, html("small", {}, "A dashed layer is one that the passes removed, added or changed.")),
  ];
}
