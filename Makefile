# `make demo` and `make test` set up all that they need: a virtual environment here, and
# SWI-Prolog and the parser model in the user's cache.

PYTHON ?= $(shell for python in python3 python3.15; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 15))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := .venv/bin

.PHONY: all check install demo test lint kb evidence pictures bench reproduce

ifneq ($(SWIPL_PACK_VERSION)$(PACKSODIR),)

# SWI-Prolog's pack_install/1 runs these three. The pack is ready as it is.
all check install: ; @true

else

all: install
check: test lint

install: .venv/.installed
	$(BIN)/verbkb setup

endif

demo: install
	$(BIN)/verbkb entails "Brutus assassinated Caesar." "Caesar died."
	$(BIN)/verbkb compare elephant mouse weight
	$(BIN)/verbkb query "entails(assassinate(brutus, caesar), die(Who))"

test: install .venv/.installed-dev
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadfile

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rebuilds kb/, or only some stages of it: make kb STAGES="physics calibration"
kb: .venv-build/.installed
	.venv-build/bin/python -m verbkb.build $(STAGES)

# Rebuilds the label-free tables in data/verbphysics, or some parts: make evidence PARTS=rules
evidence: .venv-build/.installed
	.venv-build/bin/python -m verbkb.build.evidence $(PARTS)

pictures: install
	$(BIN)/verbkb entails "Brutus assassinated Caesar." "Caesar died." --without written,verbnet,wordnet,distilled --svg docs/proof.svg
	$(BIN)/verbkb definition-graph assassinate --svg docs/graph.svg
	$(BIN)/verbkb rank ant apple dog piano car weight --svg docs/scale.svg

bench: install .venv/.installed-dev .venv-build/.installed .venv-pgmax/.installed
	.venv-build/bin/python -m benchmarks.entailment --sources
	$(BIN)/python -m benchmarks.bp
	$(BIN)/python -m benchmarks.parsers
	$(BIN)/python -m benchmarks.exports
	$(BIN)/python -m benchmarks.agreement
	.venv-build/bin/python -m benchmarks.operations
	.venv-build/bin/python -m benchmarks.soak
	.venv-build/bin/python -m benchmarks.senses
	.venv-build/bin/python -m benchmarks.physics --speed

reproduce: .venv-build/.installed
	.venv-build/bin/python -m benchmarks.alignment
	.venv-build/bin/python -m benchmarks.audit
	.venv-build/bin/python -m benchmarks.stories
	.venv-build/bin/python -m benchmarks.verb_pairs
	.venv-build/bin/python -m benchmarks.verbphysics
	.venv-build/bin/python -m benchmarks.physics

# An environment that an older Python made has no such file, and is made anew.
.venv/.python-3.15 .venv-build/.python-3.15:
	$(or $(PYTHON),$(error verbkb needs Python 3.15 or later)) -m venv --clear $(@D)
	@touch $@

.venv/.installed: pyproject.toml .venv/.python-3.15
	$(BIN)/pip install -q -e .
	@touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/pip install -q -e '.[dev,dask]'
	@touch $@

# Only this environment has torch.
.venv-build/.installed: pyproject.toml .venv-build/.python-3.15
	.venv-build/bin/pip install -q -e '.[build]'
	@touch $@

# PGMax, which the belief propagation is measured against, needs an old JAX and so an old Python.
.venv-pgmax/.installed: | .venv/.installed
	$(BIN)/python -m benchmarks.pgmax_python $(@D)
	$(@D)/bin/python -m pip install -q pgmax==0.6.1 'jax<=0.6.2' 'jaxlib<=0.6.2'
	@touch $@
