"""Ways to make a case a little simpler, for a diagnosis or the shrinker to try."""

from refkit.diagnosis.simplifying import attributes, layers, shapes, types, values
from refkit.diagnosis.simplifying.editing import Simplification

# Those that save the most come first, so that later ones have less to run.
SIMPLIFICATIONS: tuple[Simplification, ...] = (
    layers.fewer_layers,
    # Before the shapes, since a window that fits only with its padding has to keep that.
    attributes.defaults,
    shapes.all_lengths,
    layers.fewer_operands,
    shapes.each_length,
    shapes.fewer_axes,
    types.simpler_types,
    attributes.smaller_numbers,
    values.on_fresh_data(layers.fewer_operands),
    values.on_fresh_data(attributes.defaults),
    values.simpler_values,
)
