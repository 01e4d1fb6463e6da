# What it takes to build, check and use the package. The PPO example also needs stable-baselines3
# and pytorch-cpu.
channels: [conda-forge]
dependencies:
  - python=3.12
  - gymnasium=1.2
  - pillow
  - pip
  - scikit-build-core
  - pybind11
  - mypy
