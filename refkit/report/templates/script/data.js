// The results, as payload.py packed them. A result is known by its position.

async function unpack(id) {
  const text = atob(byId(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

const data = await unpack("listing");
const positions = data.micros.map((_, position) => position);

// For each field, its distinct values, and each result's index among them.
const columns = {};
for (const [name, [values, steps]] of Object.entries(data.columns)) {
  let index = 0;
  columns[name] = { values, indices: steps.map((step) => (index += step)) };
}

const field = (name, position) => columns[name].values[columns[name].indices[position] ?? 0];
const resultsOf = (id) => positions.filter((position) => field("case", position) === id);

let details;
const detailOf = async (position) => (await (details ??= unpack("details")))[position] ?? {};

function measures(position) {
  const [bound, micros] = [data.bound[position], data.micros[position]];
  const time = micros < 1000 ? `${micros} µs` : `${(micros / 1000).toFixed(1)} ms`;
  const parts = [bound !== null && `uses ${bound}% of the bound`, micros !== null && `runs in ${time}`];
  return parts.filter(Boolean).join(", ");
}

// The notation of runner/outline.py, in words.
function tensorText(word) {
  const [, kind, bits, flags, shape] = word.match(/^(bool|bf|f|i|u)(\d*)(\w*)(\[.*)/);
  const type = { bool: "bool", bf: "bfloat", f: "float", i: "int", u: "uint" }[kind] + bits;
  return `${flags.includes("k") ? "constant " : ""}${/[qp]/.test(flags) ? "q" : ""}${type}${shape}`;
}

function layersOf(position) {
  return field("outline", position).split("; ").filter(Boolean).map((text) => {
    const [[op, ...inputs], rest] = text.split(" > ").map((side) => side.split(" "));
    const outputs = rest.filter((word) => !word.includes("=")).map(tensorText);
    return { op, inputs: inputs.map(tensorText), outputs, attrs: rest.slice(outputs.length) };
  });
}
