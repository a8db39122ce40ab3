"""Gaussian-process regression, exported from gpscope."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, DotProduct

# linear(sf=1, sb=0)
kernel = ConstantKernel(1**2) * DotProduct(sigma_0=0 / 1, sigma_0_bounds="fixed")
noise = 0.15  # standard deviation
prior_mean = 0
grid = np.linspace(-5, 5, 200)

# A regressor that has seen no data gives the prior.
model = GaussianProcessRegressor(kernel)
print("log marginal likelihood:", 0.0)

# The mean and standard deviation of the function itself, without the noise.
mean, sd = model.predict(grid[:, None], return_std=True)
mean = mean + prior_mean

fig, ax = plt.subplots(figsize=(8, 4.5), constrained_layout=True)
half = 2 * sd
ax.fill_between(grid, mean - half, mean + half, alpha=0.2, label="± 2 sd")
ax.plot(grid, mean, linewidth=2, label="mean")
ax.set_xlim(grid[0], grid[-1])
ax.set_xlabel("x")
ax.set_ylabel("y")
ax.legend()
plt.show()
