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

const groups = new Map(data.groups);
const families = new Map(data.families);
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

// The records of diagnosis/outline.py, in words.
function tensorText({ dtype, shape, scales, constant }) {
  const blocks = scales?.block_size ? ` in blocks of ${scales.block_size}` : "";
  return `${constant ? "constant " : ""}${scales ? "q" : ""}${dtype}[${shape}]${blocks}`;
}

const valueText = (value) => (Array.isArray(value) ? `[${value.map(valueText)}]` : `${value ?? "none"}`);

const layersOf = (position) =>
  field("outline", position).map(({ op, inputs, outputs, attrs = [] }) => ({
    op,
    variant: attrs.find(([, , role]) => role === "variant")?.[1] ?? "",
    inputs: inputs.map((tensor) => (tensor ? tensorText(tensor) : "none")),
    // The inputs that are there, which are those that the wiring names.
    operands: inputs.filter(Boolean),
    outputs: outputs.map(tensorText),
    attrs: attrs.map(([name, value]) => `${name}=${valueText(value)}`),
  }));
