"""Gaussian-process regression, exported from gpscope."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, ExpSineSquared, Matern, RBF

x = np.array([
    -2, 0, 3,
], dtype=float)
y = np.array([
    0.5, 1, -1,
], dtype=float)

# rbf(sf=2, l=3) + 0.5 * periodic(sf=1, l=1.2, p=1) * matern32(sf=1, l=1.2)
kernel = (
    ConstantKernel(2**2) * RBF(length_scale=3)
    + ConstantKernel(0.5) * ConstantKernel(1**2) * ExpSineSquared(length_scale=1.2, periodicity=1) * ConstantKernel(1**2) * Matern(length_scale=1.2, nu=1.5)
)
noise = 0.15  # standard deviation
prior_mean = -0.5
grid = np.linspace(-5, 5, 200)

# optimizer=None keeps the hyperparameters as they are above.
model = GaussianProcessRegressor(kernel, alpha=noise**2, optimizer=None)
model.fit(x[:, None], y - prior_mean)
print("log marginal likelihood:", model.log_marginal_likelihood_value_)

# The mean and standard deviation of the function itself, without the noise.
mean, sd = model.predict(grid[:, None], return_std=True)
mean = mean + prior_mean

fig, ax = plt.subplots(figsize=(8, 4.5), constrained_layout=True)
half = 1.96 * np.hypot(sd, noise)
ax.fill_between(grid, mean - half, mean + half, alpha=0.2, label="± 1.96 sd, with noise")
ax.plot(grid, mean, linewidth=2, label="mean")
# These samples come from the same distribution as gpscope's, but are other draws.
samples = prior_mean + model.sample_y(grid[:, None], 3, random_state=7)
lines = ax.plot(grid, samples, color="C1", linewidth=0.8, alpha=0.7, zorder=1.5)
lines[0].set_label("samples")
ax.plot(x, y, "k.", label="data")
ax.set_xlim(grid[0], grid[-1])
ax.set_xlabel("x")
ax.set_ylabel("CO₂ (ppm)")
ax.legend()
plt.show()
