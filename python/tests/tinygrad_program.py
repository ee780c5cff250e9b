"""A tinygrad program that knows nothing of gcnc. It checks its results, and then names its compiler."""

import sys

import numpy as np
from tinygrad import Context, Device, Tensor, TinyJit, Variable, dtypes, nn
from tinygrad.runtime.support.elf import elf_loader


def random(*shape: int) -> np.ndarray:
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


a = random(32, 64).astype(np.float16)
b = random(64, 32).astype(np.float16)
product = a.astype(np.float32) @ b.astype(np.float32)
np.testing.assert_allclose(Tensor(a).matmul(Tensor(b), dtype=dtypes.float).numpy(), product, atol=1e-3)

# Several kernels at once, which tinygrad compiles in other processes.
x = random(5, 300)
np.testing.assert_allclose(Tensor(x).softmax().numpy(), np.exp(x) / np.exp(x).sum(1, keepdims=True), rtol=1e-5)
np.testing.assert_allclose(Tensor(x)[:, : Variable("n", 1, 300).bind(7)].sum().item(), x[:, :7].sum(), rtol=1e-5)

weights = Tensor(np.zeros(5, np.float32))
optimizer = nn.optim.SGD([weights], lr=0.4)
inputs = Tensor(x.T.copy())


@TinyJit
def step() -> None:
    optimizer.zero_grad()
    (inputs @ weights - inputs.sum(1)).square().mean().backward()
    optimizer.step()


with Context(TRAINING=1):
    for _ in range(10):
        step()
np.testing.assert_allclose(weights.numpy(), 1, atol=1e-3)

# What tinygrad's own loader needs on a real device: no relocations, and the descriptor at the start of `.rodata`.
compiler = Device["AMD"].compiler
image, sections, relocations = elf_loader(compiler.compile("define amdgpu_kernel void @nothing() { ret void }"))
starts = {section.name: section.header.sh_addr for section in sections}
entry = int.from_bytes(image[starts[".rodata"] + 16 :][:8], sys.byteorder, signed=True)
assert not relocations and starts[".rodata"] + entry == starts[".text"]

print(Device.DEFAULT, type(compiler).__name__, compiler.arch)
