PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
CORES = $(shell getconf _NPROCESSORS_ONLN)
KERNEL_TESTS = $(addprefix tests/runtime/test_,plans.py lists.py varying.py dlpack.py limits.py) \
  tests/ops tests/features tests/detection tests/landmarks tests/compat
QUICK_TESTS = $(addprefix tests/runtime/test_,plans.py lists.py varying.py) \
  $(addprefix tests/,test_structure.py test_public_api.py detection/test_pedestrians.py \
  features/test_channels.py io/test_images.py tracking landmarks)
HAS_DEVICE = $(BIN)/python -c 'import sys, clvision; sys.exit(not clvision.devices())'

.PHONY: demo check test test-bodies lint test-python test-oclgrind test-intel benchmarks docs
.PHONY: test-oldest test-newest test-rusticl test-arm64

demo: $(VENV)/.base
	$(BIN)/clvision detect examples/street.jpg --model pedestrians --draw demo-output --overwrite

check: lint
	$(BIN)/python -m pytest -q -n $(CORES) --dist worksteal $(QUICK_TESTS)

test: lint test-python

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-python: $(VENV)/.dev
	$(BIN)/python -m pytest -q -n $(CORES) --dist worksteal

# Oclgrind simulates a device and reports bad accesses and races. It runs each kind of kernel body.
test-oclgrind: $(VENV)/.dev
	@if command -v oclgrind >/dev/null || .ci/install oclgrind; then \
	  for body in cpu gpu small; do \
	    oclgrind --data-races --local-mem-size 49152 --num-threads 1 $(BIN)/python -m pytest -q \
	      -n $(CORES) --dist worksteal -m oclgrind --body $$body $(KERNEL_TESTS) || exit; \
	  done; \
	else echo "Skipped the checks under Oclgrind."; test -z "$$CI"; fi

# The small kernel tests, with the vectors of AVX-512 and of Arm.
test-bodies: $(VENV)/.dev
	for body in avx512 neon; do \
	  $(BIN)/python -m pytest -q -n $(CORES) --dist worksteal -m oclgrind --body $$body \
	    $(KERNEL_TESTS) || exit; \
	done

# A second compiler. Its runtime is large, so it gets an environment of its own. Its vectorizer
# takes many minutes over a GPU's median, so it is off for the bodies that a CPU only imitates.
test-intel: AS_GPU = [small or small]
test-intel: ON_INTEL = CLVISION_DEVICE="Intel(R) OpenCL" .venv-intel/bin/python -m pytest -q \
  -n $(CORES) --dist worksteal $(KERNEL_TESTS)
test-intel:
	$(MAKE) VENV=.venv-intel .venv-intel/.intel
	$(ON_INTEL) -k 'not ($(AS_GPU))'
	CL_CONFIG_USE_VECTORIZER=False $(ON_INTEL) -k '$(AS_GPU)'

# Every command, from a built wheel, at each end of the versions that pyproject.toml allows.
test-oldest:
	.ci/versions 3.11 floors

test-newest:
	.ci/versions 3.15 newest

# These two need Debian 12 on x86-64. They unpack their drivers in build/.
test-rusticl: $(VENV)/.dev
	.ci/rusticl $(BIN)/clvision devices --check
	$(BIN)/python .ci/same_demo.py .ci/rusticl $(BIN)/python
	.ci/rusticl $(BIN)/python -m pytest -q -k 'not small' tests/runtime/test_waiting.py \
	  tests/runtime/test_lists.py tests/features/test_opencv.py::test_photos

test-arm64: $(VENV)/.base
	$(BIN)/python .ci/same_demo.py .ci/arm64
	.ci/arm64 -m pytest -q -k 'not small' tests/runtime/test_waiting.py \
	  tests/ops/elementwise/test_absdiff.py::test_golden \
	  tests/ops/statistics/test_integral.py::test_golden

benchmarks: $(VENV)/.dev
	$(BIN)/python -m benchmarks

docs: $(VENV)/.dev
	$(BIN)/python tools/make_stubs.py
	$(BIN)/python docs/make_reference.py
	$(BIN)/python examples/gallery.py docs
	$(BIN)/python docs/make_chart.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12 ...")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || .ci/install python3-venv
	$(PYTHON) -m venv $(VENV)

# Arm Linux has no embedded runtime, and the embedded one needs a linker: gcc's, or else ziglang's.
$(VENV)/.base: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -e .
	@$(HAS_DEVICE) || { .ci/install gcc libc6-dev >/dev/null 2>&1 \
	  || $(BIN)/pip install -q --disable-pip-version-check -e '.[linker]'; }
	@$(HAS_DEVICE) || .ci/install pocl-opencl-icd gcc libc6-dev
	@$(BIN)/python -m compileall -q src
	@touch $@

$(VENV)/.dev: $(VENV)/.base
	$(BIN)/pip install -q --disable-pip-version-check -e '.[dev]'
	@touch $@

$(VENV)/.intel: $(VENV)/.dev
	$(BIN)/pip install -q --disable-pip-version-check -e '.[intel]'
	@touch $@
