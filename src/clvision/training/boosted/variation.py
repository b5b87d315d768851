"""The same photo in another light. Trees would otherwise learn the exposure of each example."""

import numpy as np

from clvision.runtime import AnySize, Array, Kernel, Tensor, ceil_div, empty, op, target, to_device

_GREY = 0.1  # the share of photos that lose their colour, so that grey images work too
_LUMA = 0.299, 0.587, 0.114

_recolour = Kernel(__file__, "recolour")


@op
def _recoloured(image: AnySize, mixture: Tensor, table: Tensor) -> Tensor:
    colours, run = 3 if image.ndim == 3 else 1, 1 if target().gpu else 4096
    result, size = empty(image.shape, np.uint8), image.shape[0] * image.shape[1]
    _recolour.launch(
        *(image, result, size, mixture, table),
        grid=(ceil_div(size, run),),
        group=(64 if target().gpu else 1,),
        defines={"COLOURS": colours, "RUN": run},
    )
    return result


def varied(pixels: np.ndarray, rng: np.random.Generator) -> Array:
    """An (H, W) or (H, W, 3) photo on the device, with a random saturation, gamma and contrast."""
    saturation = 0 if rng.random() < _GREY else 2 ** rng.uniform(-0.5, 0.5)
    mixture = saturation * np.eye(3) + (1 - saturation) * np.array(_LUMA)
    gamma, contrast = 2 ** rng.uniform((-0.5, -0.6), (0.5, 0.3))
    curve = np.linspace(0, 1, 256) ** gamma * contrast + rng.random() * (1 - contrast)
    table = (255 * curve.clip(0, 1)).astype(np.uint8)
    result: Array = _recoloured(to_device(pixels), mixture.astype(np.float32), table)
    return result
