"""Gaussian-process regression, exported from gpscope."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, RBF

x = np.array([
    -2, 0, 3,
], dtype=float)
y = np.array([
    0.5, 1, -1,
], dtype=float)

# rbf(sf=1, l=1.2)
kernel = ConstantKernel(1**2) * RBF(length_scale=1.2)
noise = 0  # standard deviation
prior_mean = 0
grid = np.linspace(-5, 5, 200)

# optimizer=None keeps the hyperparameters as they are above.
# With so little noise, the covariance may need a tiny variance added to factorise.
jitter = 0
for attempt in range(16):
    model = GaussianProcessRegressor(kernel, alpha=noise**2 + jitter, optimizer=None)
    try:
        model.fit(x[:, None], y - prior_mean)
        break
    except np.linalg.LinAlgError:
        jitter = max(10 * jitter, 3e-15)
print("jitter:", jitter)
print("log marginal likelihood:", model.log_marginal_likelihood_value_)

# The mean and standard deviation of the function itself, without the noise.
mean, sd = model.predict(grid[:, None], return_std=True)
mean = mean + prior_mean

fig, ax = plt.subplots(figsize=(8, 4.5), constrained_layout=True)
half = 2 * sd
ax.fill_between(grid, mean - half, mean + half, alpha=0.2, label="± 2 sd")
ax.plot(grid, mean, linewidth=2, label="mean")
ax.plot(x, y, "k.", label="data")
ax.set_xlim(grid[0], grid[-1])
ax.set_xlabel("x")
ax.set_ylabel("y")
ax.legend()
plt.show()
